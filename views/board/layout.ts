import type { MatchView } from "../../src/engine/match/view.ts";

export type Layout = "waiting" | "placing" | "locked" | "battle" | "watching" | "over";

/** Which layout of the page a view needs. While the layout stays the same, parts can be swapped one by one. */
export function layoutOf({ phase, viewer, ready }: MatchView): Layout {
  if (phase === "waiting" || phase === "over") return phase;
  if (viewer === "spectator") return "watching";
  return phase === "placing" && ready[viewer] ? "locked" : phase;
}
