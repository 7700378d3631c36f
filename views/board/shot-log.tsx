import type { JSX } from "hono/jsx/jsx-runtime";
import { cellName } from "../../src/engine/board/cell.ts";
import { bestOutcome, type Outcome } from "../../src/engine/board/chart.ts";
import type { Move } from "../../src/engine/match/public-state.ts";
import { aimText } from "../../src/engine/notation/aims.ts";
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
export function ShotLog(props: BoardProps): JSX.Element {
  const { view, t } = props;
  const { viewer, rules, moves } = view;
  const most = variantViewOf(rules).loggedShots(rules);
  const lines: JSX.Element[] = [];
  // Twice as many moves are read as lines are shown, since the other side's may be hidden.
  for (const move of moves.slice(-2 * most).reverse()) {
    for (const [cell, words] of entriesOf(props, move).slice(0, most - lines.length)) {
      lines.push((viewer === "spectator" ? PlainLine : CachedLine)({ cell, words, t }));
    }
  }
  // An update replaces the log, since it holds no control and morphing would rewrite every line.
  return (
    <ol data-replace id="log" aria-label={t.board.log}>
      {lines.length > 0 ? lines : <li>{t.board.noShots}</li>}
    </ol>
  );
}

/** A move's lines, newest first. A weapon has one line, with the best that it did. */
function entriesOf({ view: { viewer, rules }, names, t }: BoardProps, move: Move): [cell: string, words: string][] {
  const { seat, shots, weapon, targets = [], reading } = move;
  const did = (outcome: Outcome): string => {
    if (viewer === "spectator") return t.board.someoneDid(names[seat], outcome);
    return (seat === viewer ? t.board.youDid : t.board.theyDid)(outcome);
  };
  if (!weapon)
    return shots.map(({ cell, outcome }): [string, string] => [cellName(cell, rules.size), did(outcome)]).reverse();
  const aim = aimText(targets, rules.size);
  if (reading === undefined) return [[aim, `${did(bestOutcome(shots))} (${t.weapons.names[weapon]})`]];
  const other = viewer === "spectator" ? names[seat] : t.weapons.opponent;
  return [[aim, t.weapons.loggedSonar(seat === viewer ? t.board.you : other, reading)]];
}
