import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Heat } from "../../src/analysis/reading.ts";
import type { Cell } from "../../src/engine/board/cell.ts";

const SHADES = 6;

interface HeatMapProps {
  readonly id: string;
  /** With no heat, the map is an empty placeholder that a later step fills. */
  readonly heat?: Heat;
  readonly best?: Cell;
  readonly size: number;
}

/** Each cell's chance of a hit, drawn over a sea. The shades are scaled to the range of chances on this map. */
export function HeatMap({ id, heat = [], best, size }: HeatMapProps): JSX.Element {
  const most = Math.max(1, ...heat);
  // An open sea has no poor cell, so the range starts at its worst. A few even cells all count as likely.
  const least = Math.min(most * 0.6, ...heat.filter(Boolean));
  const cells = heat.map((percent, cell) => {
    if (percent === 0) return "<b></b>";
    const shade = Math.min(SHADES - 1, Math.floor((SHADES * (percent - least)) / (most - least)));
    return `<b class="h${shade}${cell === best ? " best" : ""}">${percent}</b>`;
  });
  // A review holds up to two hundred maps, and joining strings is far quicker than rendering JSX elements.
  const rows = Array.from({ length: heat.length / size }, (_, row) =>
    cells.slice(row * size, (row + 1) * size).join(""),
  );
  return (
    <div id={id} class="heat" aria-hidden="true">
      {raw(rows.map((row) => `<div>${row}</div>`).join(""))}
    </div>
  );
}
