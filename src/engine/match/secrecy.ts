import { variantOf } from "../variants/variants.ts";
import type { Match } from "./match.ts";
import { opponentOf, pairOf, type Seat, type Viewer } from "./seat.ts";
import type { MatchView, SeaView } from "./view.ts";

/** Names each thing that the viewer may know, so that a field added to `Match` stays hidden until it is added here. */
export function viewFor(match: Match, viewer: Viewer): MatchView {
  const { rules, phase, ready, first, turn, moves, result } = match;
  const seas = pairOf((seat) => seaFor(match, seat, viewer));
  const view = { viewer, rules, phase, ready, first, turn, moves, result, seas };
  return variantOf(rules).conceal?.(view) ?? view;
}

function seaFor(match: Match, owner: Seat, viewer: Viewer): SeaView {
  const { rules, phase, turn, targets } = match;
  const { chart, fleet } = match.seas[owner];
  const lastFired = match.moves.findLast(({ seat, shots }) => seat !== owner && shots.length > 0);
  const last = lastFired?.shots.map((shot) => shot.cell) ?? [];
  if (viewer === owner) return { shown: "own", chart, last, fleet };
  if (phase === "over") return { shown: "revealed", chart, last, fleet };
  if (variantOf(rules).marksTargets && viewer === opponentOf(owner)) {
    return { shown: "chart", chart, last, targets: turn === viewer ? targets : [] };
  }
  return { shown: "chart", chart, last };
}
