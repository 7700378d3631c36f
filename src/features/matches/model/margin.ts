import type { Chart } from "../../../engine/board/chart.ts";
import { cellsInFleet } from "../../../engine/board/rules.ts";
import type { Match } from "../../../engine/match/match.ts";
import { pairOf } from "../../../engine/match/seat.ts";
import { viewFor } from "../../../engine/match/secrecy.ts";
import { variantOf } from "../../../engine/variants/variants.ts";

/**
 * Scores how far a battle is from a close finish: the hits that the trailing side still needs, plus the gap between the
 * sides. A tie with three hits to go scores 3, and a classic battle that has just begun scores 17.
 */
export function marginOf(match: Match): number {
  const total = cellsInFleet(match.rules);
  // The live list is sorted by this score, so it must use only what spectators may know.
  const tallies = variantOf(match.rules).conceal ? viewFor(match, "spectator").tallies : undefined;
  const [one, other] = pairOf((seat) => total - (tallies?.[seat].hits ?? hitsOn(match.seas[seat].chart)));
  return Math.max(one, other) + Math.abs(one - other);
}

function hitsOn({ marks }: Chart): number {
  return marks.reduce((hits, mark) => (mark === "hit" || mark === "sunk" ? hits + 1 : hits), 0);
}
