import { type Match, newMatch } from "../../../engine/match/match.ts";
import { pairOf } from "../../../engine/match/seat.ts";
import { accept, type Result } from "../../../engine/result.ts";
import { variantOf } from "../../../engine/variants/variants.ts";
import { type OnlineMatch, withFlags } from "./online-match.ts";
import { isDaily } from "./terms.ts";

// The host of a daily match may place while the other seat is empty. The match itself stays in the phase `waiting`, so
// that it can still be joined or called off.

export function mayPlaceEarly({ terms, match, flags }: OnlineMatch): boolean {
  return isDaily(terms) && match.phase === "waiting" && variantOf(match.rules).hasPlacing && flags[0].early !== "ready";
}

/** The match as the host sees it while they place early. */
export function asPlacing(match: Match): Match {
  return { ...match, phase: "placing" };
}

/** Decides a placing command as if placing had begun, and keeps its fleet. Nobody else is told of it. */
export function placeEarly<Refusal>(
  online: OnlineMatch,
  decide: (placing: OnlineMatch) => Result<OnlineMatch, Refusal>,
): Result<OnlineMatch, Refusal> {
  const placed = decide({ ...online, match: asPlacing(online.match) });
  if (!placed.ok) return placed;
  const { rules, seas, ready } = placed.value.match;
  const match = newMatch(
    rules,
    pairOf((seat) => seas[seat].fleet),
  );
  return accept(
    withFlags({ ...online, match }, 0, { early: ready[0] ? "ready" : "placing", edits: online.flags[0].edits + 1 }),
  );
}
