import type { JSX } from "hono/jsx/jsx-runtime";
import { cellsInFleet } from "../../src/engine/board/rules.ts";
import { shotsBy } from "../../src/engine/match/public-state.ts";
import { opponentOf, type Seat, sideOf } from "../../src/engine/match/seat.ts";
import type { BoardProps } from "../board/board-props.ts";
import { Face } from "../board/face.tsx";
import { Figures } from "../board/figures.tsx";
import { moveEvent, type WordsProps } from "../board/move-words.ts";
import { classic } from "./classic.ts";
import type { VariantView } from "./variant-view.ts";

export const fairDuel: VariantView = {
  ...classic,
  turnWords: (props, turn) => ({
    headline: classic.turnWords(props, turn, false).headline,
    detail: duelEvent(props, turn),
  }),
  youSank: (t) => t.status.youSankInDuel,
  victoryWords({ view, names, t: { status } }, winner) {
    const shots = shotsBy(view, winner).length;
    return view.viewer === winner ? status.youSankFirst(shots) : status.theySankFirst(names[winner], shots);
  },
  seaTitle({ view, names, t }, seat) {
    const hunter = opponentOf(seat);
    return hunter === view.viewer ? t.board.ownHunt : t.board.huntOf(names[hunter]);
  },
  panels: ({ tallies }) =>
    tallies ? [{ render: Race, inputs: ({ view, names }) => [view.tallies, view.turn, names] }] : [],
  goal: (t) => t.rules.duelGoal,
};

function duelEvent(props: WordsProps, turn: Seat): string {
  const { view, names, t } = props;
  const own = view.moves.findLast(({ seat }) => seat === view.viewer);
  if (own && view.tallies?.[own.seat].sunk === view.rules.lengths.length) return t.status.lastShot(names[turn]);
  if (own || view.moves.length === 0) return moveEvent(props, turn, own, fairDuel.youSank);
  return t.status.round(Math.floor(view.moves.length / 2) + 1);
}

/** The panel of progress and counts, which is all that a running duel shows of both sides. */
function Race(props: BoardProps): JSX.Element {
  const { view, names, t } = props;
  const first = sideOf(view.viewer);
  const hitsToWin = cellsInFleet(view.rules);
  return (
    <section id="race" class="card">
      <h2>{t.board.duel}</h2>
      {[first, opponentOf(first)].map((seat) => (
        <label class={seat === view.turn ? "to-act" : undefined}>
          <span class="ring">
            <Face id={props.faces?.[seat]} flag={props.cosmetics?.[seat].flag} />
          </span>
          <bdi>{seat === view.viewer ? t.board.you : names[seat]}</bdi>
          <progress max={hitsToWin} value={view.tallies?.[seat].hits} />
        </label>
      ))}
      <Figures {...props} />
      <p>
        {t.rules.variants["fair-duel"].detail} {t.board.duelDetail}
      </p>
    </section>
  );
}
