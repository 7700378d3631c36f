import { cellName, pointOf } from "../../src/engine/board/cell.ts";
import { type Rules, type ShipKind, shipKind } from "../../src/engine/board/rules.ts";
import { shipAt } from "../../src/engine/board/ship.ts";
import { type MatchResult, type Move, shotsBy } from "../../src/engine/match/public-state.ts";
import { opponentOf, type Seat } from "../../src/engine/match/seat.ts";
import { shotsInTurn } from "../../src/engine/match/turn.ts";
import type { BoardProps } from "./board-props.ts";

export interface StatusWords {
  readonly headline: string;
  /** Stands before the detail. It has been announced already. */
  readonly recap?: string;
  readonly detail: string;
  /** Stands after the detail, and is announced apart from it. */
  readonly aside?: string;
}

type Props = Pick<BoardProps, "view" | "names" | "t">;

/** Says whose turn it is and what just happened, in a match that has begun. */
export function statusWords(props: Props, againstBot = false): StatusWords {
  const { view, names, t } = props;
  if (view.result) return resultWords(props, view.result);
  if (view.turn === null) return placingWords(props);
  const headline = view.turn === view.viewer ? ownTurn(props, view.turn) : t.status.theirTurn(names[view.turn]);
  if (view.tallies) return { headline, detail: duelEvent(props, view.turn) };
  const event = lastEvent(props, view.turn, view.moves.at(-1));
  const isFirstSalvo = view.rules.salvo && view.turn === view.viewer && view.moves.length < 2;
  const aside = isFirstSalvo ? t.status.salvoHelp : undefined;
  return { headline, recap: againstBot ? ownSinking(props) : undefined, detail: event, aside };
}

function ownTurn({ view, t: { status } }: Props, seat: Seat): string {
  return view.rules.salvo ? status.yourSalvoTurn(shotsInTurn(view, seat)) : status.yourTurn;
}

function duelEvent(props: Props, turn: Seat): string {
  const { view, names, t } = props;
  const own = view.moves.findLast(({ seat }) => seat === view.viewer);
  if (own && view.tallies?.[own.seat].sunk === view.rules.lengths.length) return t.status.lastShot(names[turn]);
  if (own || view.moves.length === 0) return lastEvent(props, turn, own);
  return t.status.round(Math.floor(view.moves.length / 2) + 1);
}

function kindsSunk({ shots }: Move, rules: Rules): ShipKind[] {
  return shots.flatMap((shot) => (shot.outcome === "sunk" ? shipKind(rules, shot.sunk.index) : []));
}

export function salvoEvent({ view, names, t: { status } }: Props, move: Move): string {
  const { seat, shots } = move;
  const hits = shots.filter(({ outcome }) => outcome !== "miss").length;
  const kinds = kindsSunk(move, view.rules);
  const landed =
    seat === view.viewer ? status.yourSalvo(hits, shots.length) : status.theirSalvo(names[seat], hits, shots.length);
  return kinds.length > 0 ? `${landed} ${status.salvoSank(kinds)}` : landed;
}

// A bot answers so quickly that the sentence about the player's own sinking would be gone before it is read.
function ownSinking({ view: { moves, viewer, rules }, t }: Props): string {
  const [own, answer] = moves.slice(-2);
  const kinds = own?.seat === viewer && answer && answer.seat !== viewer ? kindsSunk(own, rules) : [];
  return kinds.length > 0 ? t.status.youSankJustNow(kinds) : "";
}

function placingWords({ view: { viewer, ready }, names, t: { status } }: Props): StatusWords {
  if (viewer === "spectator") return { headline: status.bothPlacing, detail: status.versus(...names) };
  const opponent = opponentOf(viewer);
  if (ready[viewer]) return { headline: status.fleetReady, detail: status.waitingFor(names[opponent]) };
  const detail = ready[opponent] ? status.opponentReady : status.placeDetail;
  return { headline: status.place, detail: detail(names[opponent]) };
}

function lastEvent(props: Props, turn: Seat, move: Move | undefined): string {
  const { view, names } = props;
  const { status } = props.t;
  const { viewer, rules } = view;
  const shot = move?.shots.at(-1);
  if (!move || !shot) return turn === viewer ? status.youFirst : status.theyFirst(names[turn]);
  if (rules.salvo && move.shots.length > 1) return salvoEvent(props, move);

  const cell = cellName(shot.cell, rules.size);
  const name = names[move.seat];
  const own = move.seat === viewer;
  const target = view.seas[opponentOf(move.seat)];
  switch (shot.outcome) {
    case "miss":
      return own ? status.youMissed(cell) : status.theyMissed(name, cell);
    case "hit":
      if (target.shown !== "own") return own ? status.youHit(cell) : status.theyHit(name, cell);
      return status.theyHitYours(name, shipKind(rules, shipAt(target.fleet, pointOf(shot.cell, rules.size))), cell);
    case "sunk": {
      const kind = shipKind(rules, shot.sunk.index);
      if (own) return (rules.duel ? status.youSankInDuel : status.youSank)(kind, cell);
      return target.shown === "own" ? status.theySankYours(name, kind, cell) : status.theySank(name, kind, cell);
    }
  }
}

function resultWords({ view, names, t: { status } }: Props, { reason, winner }: MatchResult): StatusWords {
  if (winner === null) return status.noWinner[reason];
  const loser = opponentOf(winner);
  const won = view.viewer === winner;
  const lost = view.viewer === loser;
  const headline = won ? status.won : lost ? status.lost : status.winner(names[winner]);
  if (reason === "left") return { headline, detail: lost ? status.youLeft : status.theyLeft(names[loser]) };
  if (reason === "absent") return { headline, detail: lost ? status.youAbsent : status.theyAbsent(names[loser]) };
  const shots = shotsBy(view, winner).length;
  if (view.rules.duel)
    return { headline, detail: won ? status.youSankFirst(shots) : status.theySankFirst(names[winner], shots) };
  if (won) return { headline, detail: status.youSankAll(shots) };
  return { headline, detail: (lost ? status.theySankYourFleet : status.theySankAll)(names[winner], shots) };
}
