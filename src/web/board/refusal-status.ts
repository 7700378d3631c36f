import type { OnlineRefusal } from "../../features/matches/index.ts";

const BAD_INPUT: ReadonlySet<OnlineRefusal["reason"]> = new Set([
  "no-cell-given",
  "unclear-cell",
  "unclear-ship",
  "not-straight",
  "off-sea",
  "overlap",
  "touch",
  "ship-count",
  "ship-length",
  "no-ship-picked",
  "too-few-shots",
  "too-many-shots",
]);

/** 422 for what was typed, and 409 for what was clear but cannot be done now. */
export function statusOf({ reason }: OnlineRefusal): 403 | 409 | 422 {
  if (reason === "not-seated") return 403;
  return BAD_INPUT.has(reason) ? 422 : 409;
}
