import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { type Cell, cellAt, cellName, columnName } from "../../src/engine/board/cell.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import type { Fleet } from "../../src/engine/board/ship.ts";
import { cellState, type SeaView } from "../../src/engine/match/view.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import type { BoardMessages } from "../messages/messages.ts";
import { CachedCell } from "./cell.tsx";
import { type SeaSkin, SkinStyles, skinClasses } from "./cosmetics.tsx";
import { Hulls, type SeaUse } from "./hulls.tsx";
import { Readings } from "./readings.tsx";

export interface SeaProps {
  /** The prefix of the ids of the sea's elements, by which an update finds them. */
  readonly name: string;
  readonly sea: SeaView;
  readonly rules: Rules;
  readonly t: Pick<BoardMessages, "board" | "weapons">;
  readonly skin?: SeaSkin;
  readonly use: SeaUse;
}

/** A sea with its letters and numbers. Its buttons submit the form that contains it. */
export function Sea({ children, ...props }: SeaProps & { children?: Child }): JSX.Element {
  const { sea, rules, use, skin } = props;
  const lines = Array.from({ length: rules.size }, (_, line) => line);
  return (
    <div class="board">
      <div class="letters" translate="no" aria-hidden="true">
        {lines.map((column) => (
          <span>{columnName(column)}</span>
        ))}
      </div>
      <div class="numbers" aria-hidden="true">
        {lines.map((row) => (
          <span>{row + 1}</span>
        ))}
      </div>
      <div class={(sea.shown === "own" ? "sea shoal" : "sea deep") + skinClasses(skin)} data-use={use}>
        <SkinStyles skin={skin} />
        <Hulls {...props} />
        {variantOf(rules).weaponCosts && <Readings {...props} />}
        {children}
        {lines.map((row) => (
          <div class="cells">
            {lines.map((column) => SeaCell({ of: props, cell: cellAt({ column, row }, rules.size) }))}
          </div>
        ))}
      </div>
    </div>
  );
}

export function SeaCell({ of, cell }: { of: SeaProps; cell: Cell }): JSX.Element {
  const { name, sea, rules, t, use, skin } = of;
  const state = cellState(sea, cell, rules.size);
  const last = sea.last.includes(cell);
  return CachedCell({
    name,
    label: cellName(cell, rules.size),
    state,
    last,
    targeted: sea.targets && state === "unknown" ? sea.targets.includes(cell) : undefined,
    isButton: use !== "show",
    hasEffect: last && skin?.effect !== undefined,
    t,
  });
}

/** The cells that look different in the second of two views of one sea. */
export function changedCells(before: SeaView, after: SeaView, size: number): Cell[] {
  const sameShips = shownFleet(before) === shownFleet(after);
  const unmarked = (sea: SeaView, other: SeaView): Cell[] => [
    ...sea.last.filter((cell) => !other.last.includes(cell)),
    ...(sea.targets ?? []).filter((cell) => !other.targets?.includes(cell)),
  ];
  const cells = new Set([...unmarked(before, after), ...unmarked(after, before)]);
  if (sameShips && before.chart === after.chart) return [...cells];
  after.chart.marks.forEach((mark, cell) => {
    const restated = sameShips
      ? mark !== before.chart.marks[cell]
      : cellState(before, cell, size) !== cellState(after, cell, size);
    if (restated) cells.add(cell);
  });
  return [...cells];
}

export function shownFleet(sea: SeaView): Fleet | undefined {
  return sea.shown === "chart" ? undefined : sea.fleet;
}
