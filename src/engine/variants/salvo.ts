import { cellsMarked, lengthsAfloat } from "../board/chart.ts";
import { opponentOf } from "../match/seat.ts";
import { classic } from "./classic.ts";
import type { Variant } from "./variant.ts";

/** A turn has one shot for each of the shooter's ships afloat. */
export const salvo: Variant<"salvo"> = {
  ...classic,
  id: "salvo",
  allowsFiringAgain: false,
  firesOnceReason: "salvo-fires-once",
  shotsInTurn({ rules, seas }, seat) {
    const open = cellsMarked(seas[opponentOf(seat)].chart, "unknown");
    return Math.min(lengthsAfloat(rules, seas[seat].chart).length, open.length);
  },
  marksTargets: true,
  shotClockFactor: 2,
  oddsModel: "salvos",
};
