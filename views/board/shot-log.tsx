import type { JSX } from "hono/jsx/jsx-runtime";
import { cellName } from "../../src/engine/board/cell.ts";
import type { Outcome } from "../../src/engine/board/chart.ts";
import type { BoardMessages } from "../messages/messages.ts";
import { cached } from "../ui/cached.ts";
import { variantViewOf } from "../variants/variant-views.ts";
import type { BoardProps } from "./board-props.ts";

interface LineProps {
  readonly cell: string;
  readonly words: string;
  readonly t: BoardMessages;
}

export function PlainLine({ cell, words }: LineProps): JSX.Element {
  return (
    <li>
      <b translate="no">{cell}</b> {words}
    </li>
  );
}

/** A player's lines hold no name, so there are few of them. */
export const CachedLine = cached(PlainLine, ({ cell, words }) => `${cell} ${words}`);

/** The latest shots, newest first. */
export function ShotLog({ view, names, t }: BoardProps): JSX.Element {
  const { viewer, rules, moves } = view;
  const most = variantViewOf(rules).loggedShots(rules);
  const ownWords = (own: boolean, outcome: Outcome): string => (own ? t.board.youDid : t.board.theyDid)(outcome);
  const lines: JSX.Element[] = [];
  // Twice as many moves are read as lines are shown, since the other side's may be hidden.
  for (const { seat, shots } of moves.slice(-2 * most).reverse()) {
    for (const shot of [...shots].reverse().slice(0, most - lines.length)) {
      const cell = cellName(shot.cell, rules.size);
      lines.push(
        viewer === "spectator"
          ? PlainLine({ cell, words: t.board.someoneDid(names[seat], shot.outcome), t })
          : CachedLine({ cell, words: ownWords(seat === viewer, shot.outcome), t }),
      );
    }
  }
  return (
    <ol id="log" aria-label={t.board.log}>
      {lines.length > 0 ? lines : <li>{t.board.noShots}</li>}
    </ol>
  );
}
