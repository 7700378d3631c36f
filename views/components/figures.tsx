import type { JSX } from "hono/jsx/jsx-runtime";
import { shotsBy } from "../../src/engine/course.ts";
import { opponentOf, type Seat } from "../../src/engine/seat.ts";
import type { BoardProps } from "./board-props.ts";

/** A few figures for each side of a finished match, the viewer's first. */
export function Figures({
  view,
  names,
  t: { board },
  ownName = board.you,
}: BoardProps & { ownName?: string }): JSX.Element {
  const first: Seat = view.viewer === "spectator" ? 0 : view.viewer;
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
          const shots = shotsBy(view, seat);
          const hits = shots.filter((shot) => shot.outcome !== "miss").length;
          return (
            <tr>
              <th scope="row">{seat === view.viewer ? ownName : names[seat]}</th>
              <td>{shots.length}</td>
              <td>{hits}</td>
              <td>{shots.length > 0 ? board.share(hits / shots.length) : "–"}</td>
              <td>{shots.filter((shot) => shot.outcome === "sunk").length}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
