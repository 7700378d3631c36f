import type { Chart } from "../engine/board/chart.ts";
import type { Random } from "../engine/random.ts";
import { isComplete, nextPositions, supposing } from "./layouts.ts";
import { type PlacementPrior, UNIFORM_PRIOR } from "./placement-prior.ts";
import { addAlong, lengthOf, type Position, shipOf } from "./position.ts";
import { cellsUnder, hasHits, type Survey } from "./survey.ts";

/** For each cell, the chance that it holds a ship afloat, split by whether that ship has been hit yet. */
export interface Odds {
  readonly hitShip: Float64Array;
  readonly unhitShip: Float64Array;
}

/** One position for each ship afloat. The weight says, in no fixed unit, how many layouts this sample represents. */
export interface DrawnLayout {
  readonly positions: readonly Position[];
  readonly weight: number;
}

interface Tally {
  /** Is called for each position tried, with the total weight of the layouts below it in the tree. */
  branch?(position: Position, weight: number, explainsHit: boolean): void;
  layout?(positions: readonly Position[], weight: number): void;
}

/** For each cell, the chance that a shot there hits. */
export function chancesFrom({ marks }: Chart, { hitShip, unhitShip }: Odds): number[] {
  return marks.map((mark, cell) => (mark === "unknown" ? (hitShip[cell] ?? 0) + (unhitShip[cell] ?? 0) : 0));
}

/**
 * Weighs at most `draws` layouts. With `Infinity` it weighs all of them, and the odds are exact. Returns undefined if
 * no draw fitted, which happens only with few draws on a crowded sea.
 */
export function oddsOf(survey: Survey, draws: number, random: Random, prior = UNIFORM_PRIOR): Odds | undefined {
  const { size } = survey;
  const odds = { hitShip: new Float64Array(size * size), unhitShip: new Float64Array(size * size) };
  const total = walk(survey, draws, random, prior, {
    branch: (position, weight, explainsHit) =>
      addAlong(explainsHit ? odds.hitShip : odds.unhitShip, position, weight, size),
  });
  if (total === 0) return undefined;
  return { hitShip: odds.hitShip.map((sum) => sum / total), unhitShip: odds.unhitShip.map((sum) => sum / total) };
}

/** At most `draws` of the layouts that fit a chart. */
export function drawLayouts(survey: Survey, draws: number, random: Random): DrawnLayout[] {
  const layouts: DrawnLayout[] = [];
  walk(survey, draws, random, UNIFORM_PRIOR, {
    layout: (positions, weight) => layouts.push({ positions: [...positions], weight }),
  });
  return layouts;
}

/**
 * Walks the tree of layouts, sharing the draws among the branches. Where there are more branches than draws, evenly
 * spaced ones are taken, and each stands for those that were skipped. Gives the weight of all that it found.
 */
function walk(whole: Survey, draws: number, random: Random, prior: PlacementPrior, tally: Tally): number {
  const { size } = whole;
  const path: Position[] = [];

  function weigh(survey: Survey, share: number, weight: number): number {
    if (isComplete(survey)) {
      tally.layout?.(path, weight);
      return weight;
    }
    const positions = nextPositions(survey);
    if (positions.length === 0) return 0;
    const explainsHit = hasHits(survey);
    const taken = Math.min(positions.length, Math.max(1, Math.floor(share)));
    const stride = positions.length / taken;
    const start = random();
    let total = 0;
    for (let step = 0; step < taken; step++) {
      const position = positions[Math.floor((start + step) * stride)] ?? 0;
      const standsFor = stride * prior(shipOf(position, size), size) * waysTo(survey, position, explainsHit);
      path.push(position);
      // Dividing at every level changes no ratio, and keeps the weights of a huge fleet finite.
      const found = weigh(supposing(survey, position), share / taken, (weight * standsFor) / (size * size));
      path.pop();
      tally.branch?.(position, found, explainsHit);
      total += found;
    }
    return total;
  }

  return weigh(whole, draws, 1);
}

/**
 * Any of the ships of one length could be the one that was found, and each makes a layout of its own. A layout with
 * several ships in a square is reached once through each of them, so each counts for its share of the square's cells.
 */
function waysTo({ groups, squares: [square] }: Survey, position: Position, explainsHit: boolean): number {
  if (!explainsHit && !square) return 1;
  const ships = groups.find(({ length }) => length === lengthOf(position))?.ships ?? 0;
  return square && !explainsHit ? (ships * cellsUnder(square.open, position)) / square.unhit : ships;
}
