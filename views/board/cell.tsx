import type { JSX } from "hono/jsx/jsx-runtime";
import type { CellState } from "../../src/engine/match/view.ts";
import type { BoardMessages } from "../messages/messages.ts";
import { cached } from "../ui/cached.ts";

interface CellProps {
  /** The name of the sea. */
  readonly name: string;
  readonly label: string;
  readonly state: CellState;
  readonly last: boolean;
  /** Whether the cell is marked for a salvo. It is unset where it cannot be. */
  readonly targeted: boolean | undefined;
  readonly isButton: boolean;
  readonly hasEffect: boolean;
  readonly t: Pick<BoardMessages, "board">;
}

export function PlainCell({ name, label, state, last, targeted, isButton, hasEffect, t }: CellProps): JSX.Element {
  const attributes = {
    id: `${name}-${label}`,
    "data-cell": label,
    "data-state": state,
    "data-last": last ? "" : undefined,
    "aria-label": t.board.cell(label, state),
  };
  // A shot effect needs an extra element, since the cell's ::before and ::after draw its mark and its frame.
  const effect = hasEffect && <i />;
  return isButton ? (
    <button type="submit" name="cell" value={label} aria-pressed={targeted?.toString()} {...attributes}>
      {effect}
    </button>
  ) : (
    <span role="img" {...attributes}>
      {effect}
    </span>
  );
}

export const CachedCell = cached(
  PlainCell,
  ({ name, label, state, last, targeted, isButton, hasEffect }) =>
    `${name} ${label} ${state} ${last} ${targeted} ${isButton} ${hasEffect}`,
);
