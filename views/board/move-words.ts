import { cellName, pointOf } from "../../src/engine/board/cell.ts";
import { type Rules, type ShipKind, shipKind } from "../../src/engine/board/rules.ts";
import { shipAt } from "../../src/engine/board/ship.ts";
import type { Move } from "../../src/engine/match/public-state.ts";
import { opponentOf, type Seat } from "../../src/engine/match/seat.ts";
import type { BoardProps } from "./board-props.ts";

export interface StatusWords {
  readonly headline: string;
  /** A sentence shown before the detail. It has been announced already, and is not announced again. */
  readonly recap?: string;
  readonly detail: string;
  /** A sentence shown after the detail, and announced separately. */
  readonly aside?: string;
}

export type WordsProps = Pick<BoardProps, "view" | "names" | "t">;

/** Picks the sentence for a ship that the viewer has sunk. */
export type SinkingWords = (t: BoardProps["t"]) => (kind: ShipKind, cell: string) => string;

export function kindsSunk({ shots }: Move, rules: Rules): ShipKind[] {
  return shots.flatMap((shot) => (shot.outcome === "sunk" ? shipKind(rules, shot.sunk.index) : []));
}

export function salvoEvent({ view, names, t: { status } }: WordsProps, move: Move): string {
  const { seat, shots } = move;
  const hits = shots.filter(({ outcome }) => outcome !== "miss").length;
  const kinds = kindsSunk(move, view.rules);
  const landed =
    seat === view.viewer ? status.yourSalvo(hits, shots.length) : status.theirSalvo(names[seat], hits, shots.length);
  return kinds.length > 0 ? `${landed} ${status.salvoSank(kinds)}` : landed;
}

/** The last two moves that fired, oldest first. A turn has at most one sonar, so both are among the last four. */
export function lastTwoAttacks(moves: readonly Move[]): Move[] {
  return moves
    .slice(-4)
    .filter(({ weapon }) => weapon !== "sonar")
    .slice(-2);
}

// Repeats that the player has just sunk a ship, because a bot fires back before the first message can be read.
export function ownSinking({ view: { moves, viewer, rules }, t }: WordsProps): string {
  const [own, answer] = lastTwoAttacks(moves);
  const kinds = own?.seat === viewer && answer && answer.seat !== viewer ? kindsSunk(own, rules) : [];
  return kinds.length > 0 ? t.status.youSankJustNow(kinds) : "";
}

/** What a move did. With no move, it says who fires first. */
export function moveEvent(props: WordsProps, turn: Seat, move: Move | undefined, youSank: SinkingWords): string {
  return move && move.shots.length > 1 ? salvoEvent(props, move) : shotEvent(props, turn, move, youSank);
}

/** What the last shot of a move did. */
export function shotEvent(props: WordsProps, turn: Seat, move: Move | undefined, youSank: SinkingWords): string {
  const { view, names } = props;
  const { status } = props.t;
  const { viewer, rules } = view;
  const shot = move?.shots.at(-1);
  if (!move || !shot) return turn === viewer ? status.youFirst : status.theyFirst(names[turn]);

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
      if (own) return youSank(props.t)(kind, cell);
      return target.shown === "own" ? status.theySankYours(name, kind, cell) : status.theySank(name, kind, cell);
    }
  }
}
