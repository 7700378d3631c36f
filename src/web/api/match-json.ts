import type { z } from "zod";
import { matchPath, nameOf } from "../../../views/matches/props.ts";
import type { Messages } from "../../../views/messages/messages.ts";
import { unmarked } from "../../../views/ui/literals.ts";
import { cellName } from "../../engine/board/cell.ts";
import { lengthsAfloat } from "../../engine/board/chart.ts";
import type { Rules } from "../../engine/board/rules.ts";
import { chargesOf, usableWeapons } from "../../engine/match/charges.ts";
import type { MatchResult, Move } from "../../engine/match/public-state.ts";
import { opponentOf, type Seat, sideOf } from "../../engine/match/seat.ts";
import { shotsInTurn } from "../../engine/match/turn.ts";
import { cellState, type SeaView } from "../../engine/match/view.ts";
import { aimText } from "../../engine/notation/aims.ts";
import type { OnlineView } from "../../features/matches/index.ts";
import type { matchView } from "./schemas.ts";

export type MatchJson = z.output<typeof matchView>;

/** Like a page, the API is given only the view, and so cannot tell a bot what it may not know. */
export function matchJson({ id, match, seats, countdown }: OnlineView, origin: string, t: Messages): MatchJson {
  const { rules, phase, moves, result, seas } = match;
  const seat = sideOf(match.viewer);
  const yourTurn = match.turn === seat;
  return {
    id,
    url: origin + matchPath(id),
    phase,
    yourTurn,
    move: moves.length,
    result: result && resultFor(result, seat),
    reason: result?.reason ?? null,
    opponent: unmarked(nameOf(seats[opponentOf(seat)].identity, t)),
    rules: rulesJson(rules),
    shots: shotsInTurn(match, seat),
    charges: chargesOf(match, seat),
    weapons: yourTurn ? [...usableWeapons(match, seat)] : [],
    secondsLeft: countdown && countdown.remainingMs / 1000,
    enemy: seaJson(seas[opponentOf(seat)], rules),
    own: seaJson(seas[seat], rules),
    moves: moves.map((move) => moveJson(move, seat, rules.size)),
  };
}

export function rulesJson({ variant, size, lengths, noTouch, fireAgain }: Rules): MatchJson["rules"] {
  return { variant, size, lengths: [...lengths], noTouch, fireAgain };
}

function resultFor({ reason, winner }: MatchResult, seat: Seat): MatchJson["result"] {
  if (winner !== null) return winner === seat ? "won" : "lost";
  return reason === "sunk" || reason === "hits" ? "drawn" : null;
}

function seaJson(sea: SeaView, rules: Rules): MatchJson["own"] {
  const { size } = rules;
  const cells = sea.chart.marks.map((_, cell) => [cellName(cell, size), cellState(sea, cell, size)]);
  return { cells: Object.fromEntries(cells), afloat: lengthsAfloat(rules, sea.chart) };
}

function moveJson(
  { seat, shots, weapon, targets = [], reading }: Move,
  own: Seat,
  size: number,
): MatchJson["moves"][0] {
  return {
    by: seat === own ? "you" : "them",
    shots: shots.map(({ cell, outcome }) => ({ cell: cellName(cell, size), outcome })),
    ...(weapon && { weapon, aim: aimText(targets, size), reading }),
  };
}
