import { type Cell, pointOf } from "../board/cell.ts";
import type { Chart, Mark } from "../board/chart.ts";
import { type Fleet, shipAt } from "../board/ship.ts";
import type { PublicMatchState, Tally } from "./public-state.ts";
import type { Pair, Viewer } from "./seat.ts";

/** A sea as one viewer knows it. `shown` tells it apart from a `Sea`, which no template may be given. */
export type SeaView = {
  readonly chart: Chart;
  readonly last: readonly Cell[];
  /** The cells marked in this turn, in a variant that marks them, for the viewer who fires at this sea. */
  readonly targets?: readonly Cell[];
} & ({ readonly shown: "chart" } | { readonly shown: "own" | "revealed"; readonly fleet: Fleet });

export interface MatchView extends PublicMatchState {
  readonly viewer: Viewer;
  readonly seas: Pair<SeaView>;
  /**
   * The counts of each seat's shots, set only in a running duel. They are all that the viewer knows of another player's
   * shots, whose moves are empty and whose chart is blank.
   */
  readonly tallies?: Pair<Tally>;
}

export type CellState = Mark | "water" | "ship";

export function cellState(sea: SeaView, cell: Cell, size: number): CellState {
  const mark = sea.chart.marks[cell] ?? "unknown";
  if (mark !== "unknown" || sea.shown === "chart") return mark;
  if (shipAt(sea.fleet, pointOf(cell, size)) >= 0) return "ship";
  return sea.shown === "own" ? "water" : "unknown";
}
