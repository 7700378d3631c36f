import { apply, type Command, drawSeat, type Refusal } from "../../../engine/match/match.ts";
import type { Interruption } from "../../../engine/match/public-state.ts";
import type { Seat } from "../../../engine/match/seat.ts";
import type { Random } from "../../../engine/random.ts";
import { accept, type Result } from "../../../engine/result.ts";
import { variantOf } from "../../../engine/variants/variants.ts";
import { AUTO_PLAY_MS, BOT_PAUSE_MS } from "../clocks/timing.ts";
import { playsItself } from "./daily.ts";
import { botToFire, type OnlineMatch, programSeats } from "./online-match.ts";

/** The time and the random source that a command is decided with. */
export interface Moment {
  readonly now: number;
  readonly random: Random;
}

export type Step = Result<OnlineMatch, Refusal>;

/** The result of a match that counts for nobody. */
export const CALLED_OFF: Interruption = { reason: "cancelled", winner: null };

/** Applies an engine command, and sets the deadline that follows from it. */
export function step(online: OnlineMatch, command: Command, now: number): Step {
  const applied = apply(online.match, command);
  if (!applied.ok) return applied;
  if (applied.value === online.match) return accept(online);
  const next = { ...online, match: applied.value };
  switch (next.match.phase) {
    case "over":
      return accept({ ...next, deadline: null, endedAt: now });
    case "battle":
      // A variant with no placing is in battle once both seats are taken, but its clocks wait for both to arrive.
      if (next.startedAt === null && !variantOf(next.match.rules).hasPlacing) return accept(next);
      return accept(withTurnClock({ ...next, startedAt: next.startedAt ?? now }, now));
    default:
      return accept(next);
  }
}

export function withPlacingClock(online: OnlineMatch, now: number): OnlineMatch {
  return { ...online, startedAt: now, deadline: playersDeadline(online, online.clocks.placementSeconds, now) };
}

export function withTurnClock(online: OnlineMatch, now: number): OnlineMatch {
  const { turn } = online.match;
  if (botToFire(online)) return { ...online, deadline: now + (programSeats(online).length > 0 ? 0 : BOT_PAUSE_MS) };
  if (playsItself(online)) return { ...online, deadline: now };
  if (turn !== null && online.flags[turn].auto) return { ...online, deadline: now + AUTO_PLAY_MS };
  return { ...online, deadline: playersDeadline(online, online.clocks.shotSeconds, now) };
}

function playersDeadline({ terms }: OnlineMatch, seconds: number, now: number): number | null {
  return terms.timeout === "none" ? null : now + seconds * 1000;
}

export function ready(online: OnlineMatch, seat: Seat, { now, random }: Moment): Step {
  return step(online, { type: "ready", seat, draw: drawSeat(random) }, now);
}

export function end(online: OnlineMatch, result: Interruption, now: number): Step {
  return step(online, { type: "end", result }, now);
}
