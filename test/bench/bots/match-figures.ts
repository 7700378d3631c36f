import { WEAPONS } from "../../../src/engine/board/weapons.ts";
import type { Tallies } from "./batch.ts";
import { meanOf, quantile, sizeOf, standardError, type Tally } from "./tally.ts";
import { shareOfUses } from "./uses.ts";

interface Estimate {
  readonly mean: number;
  readonly stderr: number;
}

const estimateOf = (tally: Tally): Estimate => ({ mean: meanOf(tally), stderr: standardError(tally) });
const percent = ({ mean, stderr }: Estimate): string => `${(100 * mean).toFixed(1)} ± ${(100 * stderr).toFixed(1)}%`;

/** What whole skirmishes showed, beyond the mean of the winner's turns. */
export function matchFigures({ shots: turns, wins, firstWins, uses }: Tallies) {
  // The median's rank has a standard error of half the root of the count.
  const reach = 0.5 / Math.sqrt(sizeOf(turns));
  return {
    median: { mean: quantile(turns, 0.5), stderr: (quantile(turns, 0.5 + reach) - quantile(turns, 0.5 - reach)) / 2 },
    wins: estimateOf(wins),
    firstWins: estimateOf(firstWins),
    shares: Object.fromEntries(WEAPONS.map((weapon) => [weapon, shareOfUses(uses, weapon)])),
  };
}

export function matchLines(tallies: Tallies, opponent: string): string[] {
  const { median, wins, firstWins, shares } = matchFigures(tallies);
  return [
    `wins ${percent(wins)} against ${opponent}; the side that fires first wins ${percent(firstWins)}`,
    `the winner's turns have a median of ${median.mean} ± ${median.stderr}`,
    `its uses: ${WEAPONS.map((weapon) => `${weapon} ${percent(shares[weapon])}`).join(", ")}`,
  ];
}
