import type { JSX } from "hono/jsx/jsx-runtime";
import { tallyOf } from "../../src/engine/match/public-state.ts";
import { opponentOf, sideOf } from "../../src/engine/match/seat.ts";
import type { BoardProps } from "./board-props.ts";

/** A few figures for each side, the viewer's first. */
export function Figures({
  view,
  names,
  t: { board },
  ownName = board.you,
}: BoardProps & { ownName?: string }): JSX.Element {
  const first = sideOf(view.viewer);
  return (
    <table class="figures" aria-label={board.figures}>
      <thead>
        <tr>
          <td />
          {[board.shots, board.hits, board.accuracy, board.shipsSunk].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[first, opponentOf(first)].map((seat) => {
          const { shots, hits, sunk } = view.tallies?.[seat] ?? tallyOf(view, seat);
          return (
            <tr>
              <th scope="row">{seat === view.viewer ? ownName : names[seat]}</th>
              <td>{shots}</td>
              <td>{hits}</td>
              <td>{shots > 0 ? board.share(hits / shots) : "–"}</td>
              <td>{sunk}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
