import { CLASSIC_SEA } from "../board/rules.ts";
import { opponentOf, SEATS } from "../match/seat.ts";
import type { Variant } from "./variant.ts";

export const classic: Variant<"classic"> = {
  id: "classic",
  ...CLASSIC_SEA,
  allowsFiringAgain: true,
  suggestsNoTouch: false,
  hasPlacing: true,
  shotsInTurn: () => 1,
  marksTargets: false,
  shotClockFactor: 1,
  resultAfter({ rules, seas }) {
    const [winner, another] = SEATS.filter((seat) => seas[opponentOf(seat)].chart.sunk.length === rules.lengths.length);
    return winner === undefined ? undefined : { reason: "sunk", winner: another === undefined ? winner : null };
  },
  hasLiveOdds: true,
  oddsModel: "shots",
};
