import type { Cell } from "../board/cell.ts";
import { WEAPONS } from "../board/weapons.ts";
import { parseAim } from "../notation/aims.ts";
import { type NotationRefusal, parseCell, parseCells } from "../notation/notation.ts";
import { accept, type Result, refuse } from "../result.ts";
import { variantOf } from "../variants/variants.ts";
import type { WeaponRefusal } from "./charges.ts";
import type { Command, Match } from "./match.ts";
import type { Seat } from "./seat.ts";
import { shotsInTurn } from "./turn.ts";

/** What a player did on the enemy sea: pressed a cell, or pressed Fire beside what they typed. */
export interface Order {
  readonly cell: string;
  readonly typed?: boolean;
  /** Whether the cells are all of the turn's shots, so that too few are refused and not marked. */
  readonly whole?: boolean;
  /** A weapon's name. With none, or with "shot", the order is a plain shot. */
  readonly weapon?: string;
  /** Whether a torpedo that is aimed by pressing a cell takes its "row" or its "column". */
  readonly along?: string;
  /** The turn that the order is for. It defaults to the current turn. */
  readonly turn?: number;
}

/**
 * Converts an order to a command. In a variant that marks targets, pressing a cell marks or unmarks it. Pressing Fire
 * adds the typed cells and fires, or only marks them if there are still too few.
 */
export function commandFor(
  match: Match,
  seat: Seat,
  order: Order,
  at: number,
): Result<Command, NotationRefusal | WeaponRefusal> {
  const { rules, moves } = match;
  const { cell: text, turn = moves.length } = order;
  const { marksTargets } = variantOf(rules);
  const targets = match.turn === seat ? match.targets : [];
  const weapon = WEAPONS.find((name) => name === order.weapon);
  const fire = (cells: readonly Cell[]): Command => ({ type: "fire", seat, weapon, cells, turn, at, author: "player" });
  const mark = (cells: readonly Cell[]): Command => ({ type: "target", seat, cells, turn });

  if (weapon) {
    const aim = parseAim(weapon, text, rules.size, order.along);
    return aim.ok ? accept(fire(aim.value)) : aim;
  }
  if (order.weapon && order.weapon !== "shot") return refuse({ reason: "no-such-weapon" });
  if (order.whole) {
    const cells = parseCells(text, rules.size);
    return cells.ok ? accept(fire(cells.value)) : cells;
  }
  if (marksTargets && (order.typed || text === "")) {
    const typed = parseCells(text, rules.size);
    if (!typed.ok) return typed;
    const cells = [...new Set([...targets, ...typed.value])];
    const unfinished = cells.length > targets.length && cells.length < shotsInTurn(match, seat);
    return accept(unfinished ? mark(cells) : fire(cells));
  }
  const cell = parseCell(text, rules.size);
  if (!cell.ok) return cell;
  if (!marksTargets) return accept(fire([cell.value]));
  return accept(
    mark(targets.includes(cell.value) ? targets.filter((other) => other !== cell.value) : [...targets, cell.value]),
  );
}
