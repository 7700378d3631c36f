import type { Chart } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { PlacementPrior } from "../placement-prior.ts";
import { addAlong, type Position, shipOf } from "../position.ts";
import { cellsUnder, hitsUnder, positionsOf, type Survey } from "../survey.ts";
import { infer } from "./beliefs.ts";
import type { Dossier } from "./dossier.ts";
import { hiddenChoices, seenChoices } from "./evidence.ts";
import { positionOf } from "./ships.ts";

/**
 * The chance of each position that the chart allows. The chart counts as evidence too, so a habit can be noticed, or
 * given up, in the middle of a match.
 */
export function forecastOf(
  { beliefs, catalogue }: Dossier,
  chart: Chart,
  rules: Rules,
  survey: Survey,
): PlacementPrior {
  const sunk = chart.sunk.map(({ ship }) => ship);
  const hidden = hiddenChoices(catalogue, rules, survey, sunk);
  const { weights } = infer(beliefs, [...hidden, ...seenChoices(catalogue, rules, sunk)]);
  const byPosition = new Map<Position, number>();
  hidden.forEach(({ positions, possible }, choice) => {
    for (const at of possible) byPosition.set(positions[at] ?? 0, weights[choice]?.[at] ?? 0);
  });
  return (ship, size) => byPosition.get(positionOf(ship, size)) ?? 0;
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
    const others = positionsOf(group).filter((position) => !isLead(position));
    means[group.length] =
      others.reduce((sum, position) => sum + forecast(shipOf(position, size), size), 0) / others.length;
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
