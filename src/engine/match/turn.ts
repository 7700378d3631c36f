import type { Cell } from "../board/cell.ts";
import type { Chart } from "../board/chart.ts";
import type { Rules } from "../board/rules.ts";
import type { Weapon } from "../board/weapons.ts";
import type { ChartedMatch } from "../variants/variant.ts";
import { variantOf } from "../variants/variants.ts";
import { chargesOf, usableWeapons } from "./charges.ts";
import { opponentOf, type Seat } from "./seat.ts";

/** How many shots the seat's turn has, as the seas stand. */
export function shotsInTurn(match: ChartedMatch, seat: Seat): number {
  return variantOf(match.rules).shotsInTurn(match, seat);
}

/** Everything that a bot is given to choose a turn's shots. */
export interface Turn {
  readonly chart: Chart;
  readonly rules: Rules;
  readonly count: number;
  /** The cells that have been marked already. */
  readonly targets: readonly Cell[];
  readonly charges: number;
  /** The weapons that can be used now. */
  readonly weapons: readonly Weapon[];
}

export function turnOf(match: ChartedMatch & { readonly targets: readonly Cell[] }, seat: Seat): Turn {
  const { rules, seas, targets } = match;
  return {
    chart: seas[opponentOf(seat)].chart,
    rules,
    count: shotsInTurn(match, seat),
    targets,
    charges: chargesOf(match, seat),
    weapons: usableWeapons(match, seat),
  };
}
