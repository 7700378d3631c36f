import { blankChart } from "../board/chart.ts";
import type { Match } from "./match.ts";
import { tallyOf } from "./public-state.ts";
import { opponentOf, pairOf, type Seat, type Viewer } from "./seat.ts";
import type { MatchView, SeaView } from "./view.ts";

/** Names each thing that the viewer may know, so that a field added to `Match` stays hidden until it is added here. */
export function viewFor(match: Match, viewer: Viewer): MatchView {
  const { rules, phase, ready, first, turn, moves, result } = match;
  const seas = pairOf((seat) => seaFor(match, seat, viewer));
  if (!rules.duel || phase === "over") return { viewer, rules, phase, ready, first, turn, moves, result, seas };

  const known = moves.map((move) => (move.seat === viewer ? move : { ...move, shots: [] }));
  const fullRounds = moves.slice(0, moves.length - (moves.length % 2));
  const tallies = pairOf((seat) => tallyOf({ moves: seat === viewer ? moves : fullRounds }, seat));
  return { viewer, rules, phase, ready, first, turn, moves: known, result, seas, tallies };
}

function seaFor(match: Match, owner: Seat, viewer: Viewer): SeaView {
  const { rules, phase, turn, aims } = match;
  const firesAtIt = viewer === opponentOf(owner);
  if (rules.duel && phase !== "over" && !firesAtIt) return { shown: "chart", chart: blankChart(rules), last: [] };

  const { chart, fleet } = match.seas[owner];
  const last = match.moves.findLast((move) => move.seat !== owner)?.shots.map((shot) => shot.cell) ?? [];
  if (viewer === owner && !rules.duel) return { shown: "own", chart, last, fleet };
  if (phase === "over") return { shown: "revealed", chart, last, fleet };
  if (rules.salvo && firesAtIt) return { shown: "chart", chart, last, aims: turn === viewer ? aims : [] };
  return { shown: "chart", chart, last };
}
