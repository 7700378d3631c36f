import { type Cell, cellAt, isOnSea, pointOf } from "./cell.ts";

export const WEAPONS = ["sonar", "torpedo", "barrage"] as const;
export type Weapon = (typeof WEAPONS)[number];

/**
 * What a side chooses in one move. With no weapon, the cells are its shots. A sonar or a barrage has one cell, its
 * centre. A torpedo has two: the first and the last of its row or column.
 */
export interface Attack {
  readonly weapon?: Weapon;
  readonly cells: readonly Cell[];
}

/** A sea's lines are its rows followed by its columns. This gives the two cells that aim a torpedo along one. */
export function endsOfLine(line: number, size: number): Cell[] {
  return line < size ? [line * size, line * size + size - 1] : [line - size, line + size * (size - 2)];
}

/** The ends of the cell's column if `along` is "column", and otherwise of its row. */
export function lineThrough(cell: Cell, along: string, size: number): Cell[] {
  const { column, row } = pointOf(cell, size);
  return endsOfLine(along === "column" ? size + column : row, size);
}

/** The cells that a weapon covers, in the order that it reaches them. There are none if it cannot be aimed so. */
export function areaOf(weapon: Weapon, cells: readonly Cell[], size: number): Cell[] {
  const [first = -1, last] = cells;
  const { column, row } = pointOf(first, size);
  if (!isOnSea({ column, row }, size) || cells.length !== (weapon === "torpedo" ? 2 : 1)) return [];
  if (weapon === "torpedo") {
    const step = column === 0 && last === first + size - 1 ? 1 : size;
    return last === first + step * (size - 1) && last < size * size
      ? Array.from({ length: size }, (_, along) => first + along * step)
      : [];
  }
  const area: Cell[] = [];
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const point = { column: column + across, row: row + down };
      if (isOnSea(point, size) && (weapon === "sonar" || down * across === 0)) area.push(cellAt(point, size));
    }
  }
  return area;
}
