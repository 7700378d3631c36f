import type { JSX } from "hono/jsx/jsx-runtime";
import { cellsInFleet } from "../../src/engine/board/rules.ts";
import { opponentOf, sideOf } from "../../src/engine/match/seat.ts";
import type { BoardProps } from "./board-props.ts";
import { Figures } from "./figures.tsx";

/** All that a running duel shows of both sides. */
export function Race(props: BoardProps): JSX.Element {
  const { view, names, t } = props;
  const first = sideOf(view.viewer);
  const hitsToWin = cellsInFleet(view.rules);
  return (
    <section id="race" class="card">
      <h2>{t.board.duel}</h2>
      {[first, opponentOf(first)].map((seat) => (
        <label>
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
