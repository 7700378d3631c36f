import { blankChart } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import { surveyOf } from "../survey.ts";
import { coverOf } from "./cover.ts";
import { dossierOf } from "./dossier.ts";
import type { History } from "./history.ts";
import { exposureTo } from "./openings.ts";
import { totalOf } from "./repeats.ts";

/** What the Admiral has learned of a player. Each map has a number from 0 to 1 for each cell. */
export interface HabitMaps {
  /** Roughly the chance that their next fleet has a ship on the cell. */
  readonly hiding: readonly number[];
  /** How soon they tend to fire at the cell. It is 0 for a cell that is in none of their openings. */
  readonly searching: readonly number[];
}

export function habitMaps(rules: Rules, history: History): HabitMaps {
  const dossier = dossierOf(history, rules);
  const chart = blankChart(rules);
  const survey = surveyOf(chart, rules);
  const fresh = 1 - totalOf(dossier.repeats);
  const cover = coverOf(dossier.forecast(chart, survey), survey);
  const hiding = Array.from(cover, (ships) => fresh * Math.min(1, ships));
  for (const { cells, chance } of dossier.repeats) {
    for (const cell of cells) hiding[cell] = (hiding[cell] ?? 0) + chance;
  }
  const exposureOf = exposureTo(history, rules.size);
  return { hiding, searching: chart.marks.map((_, cell) => exposureOf([cell])) };
}
