import type { PlacementPrior } from "../placement-prior.ts";
import { type Position, shipOf } from "../position.ts";
import { cellsUnder, hitsUnder, positionsOf, type Survey } from "../survey.ts";
import { positionOf } from "./ships.ts";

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
