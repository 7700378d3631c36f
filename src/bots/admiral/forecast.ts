import type { Chart } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { PlacementPrior } from "../placement-prior.ts";
import { addAlong, type Position, shipOf } from "../position.ts";
import { cellsUnder, hitsUnder, positionsOf, type Survey } from "../survey.ts";
import { type Beliefs, learnFrom, predict } from "./beliefs.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Choice, hiddenChoices, narrowedBy, seenChoices } from "./choices.ts";
import { indexOf, positionOf } from "./ships.ts";

/** Says how likely each position is that a chart allows. The survey must be of that chart. */
export type Forecaster = (chart: Chart, survey: Survey) => PlacementPrior;

/** What the sunk ships add to the history. */
interface Outlook {
  readonly key: string;
  readonly beliefs: Beliefs;
  readonly hidden: readonly Choice[];
}

/** Sunk ships count as evidence, so a habit can be noticed in the middle of a match. */
export function forecasterOf(beliefs: Beliefs, catalogue: Catalogue, rules: Rules): Forecaster {
  // An outlook costs more than the rest of a forecast, and holds until the next ship sinks.
  let outlook: Outlook | undefined;
  return (chart, survey) => {
    const sunk = chart.sunk.map(({ ship }) => ship);
    const key = sunk.map((ship) => positionOf(ship, rules.size)).join();
    if (outlook?.key !== key) {
      const learned = learnFrom(seenChoices(catalogue, rules, sunk), beliefs);
      outlook = { key, beliefs: learned, hidden: hiddenChoices(catalogue, rules, sunk) };
    }
    const hidden = outlook.hidden.map((choice) => narrowedBy(survey, choice));
    const byLength: number[][] = [];
    for (const { choice, weights } of predict(hidden, outlook.beliefs)) byLength[choice.length] = weights;
    return (ship, size) => byLength[ship.length]?.[indexOf(ship, size)] ?? 0;
  };
}

/**
 * The forecast for positions that would explain a hit or a sonar's reading, and its mean for all others. Layouts are
 * drawn evenly and weighed afterwards, so with a strong forecast for every ship, one draw would outweigh the rest.
 */
export function atLeadsOnly(forecast: PlacementPrior, survey: Survey): PlacementPrior {
  const { size, groups, squares } = survey;
  const isLead = (position: Position): boolean =>
    hitsUnder(survey, position) > 0 || squares.some(({ open }) => cellsUnder(open, position) > 0);
  const means: number[] = [];
  for (const group of groups) {
    let [total, others] = [0, 0];
    for (const position of positionsOf(group)) {
      if (isLead(position)) continue;
      total += forecast(shipOf(position, size), size);
      others++;
    }
    means[group.length] = total / others;
  }
  return (ship) => (isLead(positionOf(ship, size)) ? forecast(ship, size) : (means[ship.length] ?? 0));
}

/** How many of the ships not yet hit to expect on each cell, if they were never in each other's way. */
export function coverOf(forecast: PlacementPrior, survey: Survey): Float64Array {
  const { size } = survey;
  const cover = new Float64Array(size * size);
  for (const group of survey.groups) {
    const positions = positionsOf(group).filter((position) => hitsUnder(survey, position) === 0);
    const weightOf = (position: Position): number => forecast(shipOf(position, size), size);
    const total = positions.reduce((sum, position) => sum + weightOf(position), 0);
    for (const position of positions) addAlong(cover, position, (group.ships * weightOf(position)) / total, size);
  }
  return cover;
}
