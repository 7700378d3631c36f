import type { Cell } from "../board/cell.ts";
import { type Chart, cellsMarked, lengthsAfloat } from "../board/chart.ts";
import type { Rules } from "../board/rules.ts";
import { opponentOf, type Pair, type Seat } from "./seat.ts";

/** A match, or a view of one. */
interface Charted {
  readonly rules: Rules;
  readonly seas: Pair<{ readonly chart: Chart }>;
}

/** How many shots the seat's turn has, as the seas stand. */
export function shotsInTurn({ rules, seas }: Charted, seat: Seat): number {
  if (!rules.salvo) return 1;
  const open = cellsMarked(seas[opponentOf(seat)].chart, "unknown");
  return Math.min(lengthsAfloat(rules, seas[seat].chart).length, open.length);
}

/** All that whoever picks a turn's shots is told. */
export interface Turn {
  readonly chart: Chart;
  readonly rules: Rules;
  readonly count: number;
  readonly aimed: readonly Cell[];
}

export function turnOf(match: Charted & { readonly aims: readonly Cell[] }, seat: Seat): Turn {
  const { rules, seas, aims } = match;
  return { chart: seas[opponentOf(seat)].chart, rules, count: shotsInTurn(match, seat), aimed: aims };
}
