import type { PlacementPrior } from "../placement-prior.ts";
import { addAlong, type Position, shipOf } from "../position.ts";
import { hitsUnder, positionsOf, type Survey } from "../survey.ts";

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
