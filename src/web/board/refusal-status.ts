import type { OnlineRefusal } from "../../features/matches/index.ts";

const BAD_INPUT: ReadonlySet<OnlineRefusal["reason"]> = new Set([
  "no-cell-given",
  "unclear-cell",
  "unclear-line",
  "no-such-weapon",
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
  "plan-too-long",
]);

/** Returns 403 for a spectator, 422 for invalid input, and 409 for a valid command that cannot be done now. */
export function statusOf({ reason }: OnlineRefusal): 403 | 409 | 422 {
  if (reason === "not-seated") return 403;
  return BAD_INPUT.has(reason) ? 422 : 409;
}
