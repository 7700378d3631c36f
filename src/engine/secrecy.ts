import type { Match } from "./match.ts";
import { pairOf, type Seat, type Viewer } from "./seat.ts";
import type { MatchView, SeaView } from "./view.ts";

/** Names each thing that the viewer may know, so that a field added to `Match` stays hidden until it is added here. */
export function viewFor(match: Match, viewer: Viewer): MatchView {
  const { rules, phase, ready, first, turn, moves, result } = match;
  const seas = pairOf((seat) => seaFor(match, seat, viewer));
  return { viewer, rules, phase, ready, first, turn, moves, result, seas };
}

function seaFor(match: Match, owner: Seat, viewer: Viewer): SeaView {
  const { chart, fleet } = match.seas[owner];
  const last = match.moves.findLast((move) => move.seat !== owner)?.shots.map((shot) => shot.cell) ?? [];
  if (viewer === owner) return { shown: "own", chart, last, fleet };
  if (match.phase === "over") return { shown: "revealed", chart, last, fleet };
  return { shown: "chart", chart, last };
}
