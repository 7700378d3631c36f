import type { Cell } from "../board/cell.ts";
import { type NotationRefusal, parseCell, parseCells } from "../notation/notation.ts";
import { accept, type Result } from "../result.ts";
import type { Command, Match } from "./match.ts";
import type { Seat } from "./seat.ts";
import { shotsInTurn } from "./turn.ts";

/** What a player did on the enemy sea: pressed a cell, or pressed Fire beside what they typed. */
export interface Order {
  readonly cell: string;
  readonly typed?: boolean;
  /** The present turn, if it is not given. */
  readonly turn?: number;
}

/**
 * The command that an order stands for. In a salvo a pressed cell toggles its aim, and Fire adds what was typed and
 * fires, unless that still leaves shots to aim.
 */
export function commandFor(match: Match, seat: Seat, order: Order, at: number): Result<Command, NotationRefusal> {
  const { rules, moves } = match;
  const { cell: text, turn = moves.length } = order;
  const aims = match.turn === seat ? match.aims : [];
  const fire = (cells: readonly Cell[]): Command => ({ type: "fire", seat, cells, turn, at, author: "player" });
  const aim = (cells: readonly Cell[]): Command => ({ type: "aim", seat, cells, turn });

  if (rules.salvo && (order.typed || text === "")) {
    const typed = parseCells(text, rules.size);
    if (!typed.ok) return typed;
    const cells = [...new Set([...aims, ...typed.value])];
    const unfinished = cells.length > aims.length && cells.length < shotsInTurn(match, seat);
    return accept(unfinished ? aim(cells) : fire(cells));
  }
  const cell = parseCell(text, rules.size);
  if (!cell.ok) return cell;
  if (!rules.salvo) return accept(fire([cell.value]));
  return accept(aim(aims.includes(cell.value) ? aims.filter((other) => other !== cell.value) : [...aims, cell.value]));
}
