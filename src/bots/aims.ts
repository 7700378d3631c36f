import type { Cell } from "../engine/board/cell.ts";
import { isOpen } from "../engine/board/chart.ts";
import { type Attack, areaOf, endsOfLine, type Weapon } from "../engine/board/weapons.ts";
import type { Turn } from "../engine/match/turn.ts";

export interface Aim extends Attack {
  /** The open cells that it covers, in the order that it reaches them. */
  readonly open: readonly Cell[];
}

/** Every way to aim the weapon that the engine would accept in this turn. */
export function aimsOf({ chart, rules: { size }, weapons }: Turn, weapon: Weapon): Aim[] {
  if (!weapons.includes(weapon)) return [];
  const isTorpedo = weapon === "torpedo";
  return Array.from({ length: size * (isTorpedo ? 2 : size) }, (_, at) => {
    const cells = isTorpedo ? endsOfLine(at, size) : [at];
    return { weapon, cells, open: areaOf(weapon, cells, size).filter((cell) => isOpen(chart, cell)) };
  }).filter(({ open }) => open.length > 0);
}

/** The item with the highest score, if any scores above 0. */
export function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(Number.MIN_VALUE, ...scores))];
}
