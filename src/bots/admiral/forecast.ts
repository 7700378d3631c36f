import type { Chart } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { PlacementPrior } from "../placement-prior.ts";
import type { Survey } from "../survey.ts";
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
