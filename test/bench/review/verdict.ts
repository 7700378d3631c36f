import { LEVELS } from "../../../src/bots/bot.ts";
import type { Sums, Tally, Tenths } from "./tally.ts";

export interface Check {
  readonly claim: string;
  readonly holds: boolean;
}

export function meanOf([count, sum]: Sums): number {
  return sum / count;
}

export function errorOf(sums: Sums): number {
  const [count, , squares] = sums;
  return Math.sqrt(Math.max(0, squares / count - meanOf(sums) ** 2) / (count - 1));
}

/** The widest gap in any bin between the forecast chance and how often it came true, in percentage points. */
function widestGap(tenths: Tenths): number {
  return Math.max(
    ...tenths.map(([count, given, happened]) => (count ? (100 * Math.abs(given - happened)) / count : 0)),
  );
}

export function checksOf({ shots, cells, winning, levels }: Tally): Check[] {
  const within = (what: string, tenths: Tenths, points: number): Check => ({
    claim: `${what} within ${points} points in every tenth (widest gap ${widestGap(tenths).toFixed(1)})`,
    holds: widestGap(tenths) <= points && tenths.every(([count]) => count > 0),
  });
  const aims = LEVELS.map((level) => (levels[level] ? meanOf(levels[level].aim) : Number.NaN));
  const { mistake = 0, wasted = 0 } = levels.master?.grades ?? {};
  return [
    within("cells fired at are hit as often as their chance says,", shots, 2),
    within("cells of the heat maps hold a ship as often as they say,", cells, 2),
    within("chances of winning come true", winning, 5),
    {
      claim: "mean luck is within two standard errors of zero at every level",
      holds: LEVELS.every((level) => {
        const luck = levels[level]?.luck;
        return luck !== undefined && Math.abs(meanOf(luck)) <= 2 * errorOf(luck);
      }),
    },
    { claim: "aim ranks the four bots in order", holds: aims.every((aim, at) => at === 0 || aim > aims[at - 1]) },
    { claim: "Master makes no mistake and wastes no shot", holds: mistake + wasted === 0 },
  ];
}
