import { type Cell, pointOf } from "./cell.ts";
import type { Chart, Mark } from "./chart.ts";
import type { Course } from "./course.ts";
import type { Pair, Viewer } from "./seat.ts";
import { type Fleet, shipAt } from "./ship.ts";

/** A sea as one viewer knows it. `shown` tells it apart from a `Sea`, which no template may be given. */
export type SeaView = { readonly chart: Chart; readonly last: readonly Cell[] } & (
  | { readonly shown: "chart" }
  | { readonly shown: "own" | "revealed"; readonly fleet: Fleet }
);

export interface MatchView extends Course {
  readonly viewer: Viewer;
  readonly seas: Pair<SeaView>;
}

export type CellState = Mark | "water" | "ship";

export function cellState(sea: SeaView, cell: Cell, size: number): CellState {
  const mark = sea.chart.marks[cell] ?? "unknown";
  if (mark !== "unknown" || sea.shown === "chart") return mark;
  if (shipAt(sea.fleet, pointOf(cell, size)) >= 0) return "ship";
  return sea.shown === "own" ? "water" : "unknown";
}
