import type { JSX } from "hono/jsx/jsx-runtime";
import { pointOf } from "../../src/engine/board/cell.ts";
import { type Chart, cellsMarked } from "../../src/engine/board/chart.ts";
import type { MatchView } from "../../src/engine/match/view.ts";

/** Both charts as thumbnails. The words beside them say what they show. */
export function SmallCharts({ view }: { view: MatchView }): JSX.Element {
  const seas = view.viewer === 0 ? view.seas.toReversed() : view.seas;
  return (
    <span class="small-charts">
      {seas.map(({ chart }) => (
        <SmallChart chart={chart} size={view.rules.size} />
      ))}
    </span>
  );
}

// Every mark is a stroke with round ends, so a stroke of zero length draws a dot.
function SmallChart({ chart, size }: { chart: Chart; size: number }): JSX.Element {
  const dots = (mark: "miss" | "hit"): string =>
    cellsMarked(chart, mark)
      .map((cell) => pointOf(cell, size))
      .map(({ column, row }) => `M${column} ${row}h0`)
      .join("");
  const wrecks = chart.sunk.map(({ ship }) => `M${ship.column} ${ship.row}${ship.down ? "v" : "h"}${ship.length - 1}`);
  return (
    <svg class="deep" viewBox={`-.8 -.8 ${size + 0.6} ${size + 0.6}`} aria-hidden="true">
      <path class="misses" d={dots("miss")} />
      <path class="wrecks" d={wrecks.join("")} />
      <path class="hits" d={dots("hit")} />
    </svg>
  );
}
