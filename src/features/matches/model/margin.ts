import type { Chart } from "../../../engine/board/chart.ts";
import { cellsInFleet } from "../../../engine/board/rules.ts";
import type { Match } from "../../../engine/match/match.ts";
import { pairOf } from "../../../engine/match/seat.ts";
import { viewFor } from "../../../engine/match/secrecy.ts";
import { variantOf } from "../../../engine/variants/variants.ts";

/**
 * How far a battle is from a photo finish, from the charts alone: the hits that the side behind still needs, plus
 * the gap between the sides. Level with three to go gives 3, and a battle just begun gives 17.
 */
export function marginOf(match: Match): number {
  const total = cellsInFleet(match.rules);
  // The order of the list must tell no more of a match than its spectators are told.
  const tallies = variantOf(match.rules).conceal ? viewFor(match, "spectator").tallies : undefined;
  const [one, other] = pairOf((seat) => total - (tallies?.[seat].hits ?? hitsOn(match.seas[seat].chart)));
  return Math.max(one, other) + Math.abs(one - other);
}

function hitsOn({ marks }: Chart): number {
  return marks.reduce((hits, mark) => (mark === "hit" || mark === "sunk" ? hits + 1 : hits), 0);
}
