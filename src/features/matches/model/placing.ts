import { type LayoutRefusal, layoutFor, type PlacingCommand } from "../../../engine/board/arrange.ts";
import { placingRefusal, type Refusal } from "../../../engine/match/match.ts";
import type { Seat } from "../../../engine/match/seat.ts";
import { parseFleet } from "../../../engine/notation/notation.ts";
import { type Result, refuse } from "../../../engine/result.ts";
import { type OnlineMatch, withFlags } from "./online-match.ts";
import { type Moment, ready, step } from "./steps.ts";

export type PlacingRefusal = Refusal | LayoutRefusal;

export function rearrange(
  online: OnlineMatch,
  seat: Seat,
  command: PlacingCommand,
  { now, random }: Moment,
): Result<OnlineMatch, PlacingRefusal> {
  const { match, flags } = online;
  const refusal = placingRefusal(match, seat);
  if (refusal) return refuse(refusal);
  const ships = layoutFor(command, match.rules, match.seas[seat].fleet, random);
  if (!ships.ok) return ships;
  return step(
    withFlags(online, seat, { edits: flags[seat].edits + 1 }),
    { type: "place", seat, ships: ships.value },
    now,
  );
}

/**
 * Readies the fleet on the player's screen. After a lost request or an edit in another tab, the stored one may differ.
 */
export function readyWith(
  online: OnlineMatch,
  seat: Seat,
  layout: string | undefined,
  moment: Moment,
): Result<OnlineMatch, PlacingRefusal> {
  const { match } = online;
  if (layout === undefined || placingRefusal(match, seat)) return ready(online, seat, moment);
  const ships = parseFleet(layout, match.rules);
  const placed = ships.ok ? step(online, { type: "place", seat, ships: ships.value }, moment.now) : ships;
  return placed.ok ? ready(placed.value, seat, moment) : placed;
}
