import type { OnlineView } from "../../features/matches/index.ts";
import { isDaily, longestSilenceMs } from "../../features/matches/index.ts";

const WAITING_MS = 3000;
const READING_MS = 20_000;
const AFTER_END_MS = 10_000;
const BEFORE_NEXT_MATCH_MS = 5000;
const DAILY_POLL_MS = 15_000;
/** A reload would wipe a plan that is being typed, and the opponent is seldom there. */
const DAILY_REFRESH_MS = 120_000;

/** How often a page with no stream must ask, to keep up with the match and to stay present. */
export function pollMs({ clocks, terms }: OnlineView): number {
  if (isDaily(terms)) return DAILY_POLL_MS;
  return Math.round(Math.min(WAITING_MS, longestSilenceMs(clocks) / 2));
}

interface Situation {
  /** Whether a dialog or a message is on the page, which needs time to be read. */
  readonly reading: boolean;
  /** Whether a rematch offer may still come. */
  readonly justEnded: boolean;
}

/** Returns the seconds until a page without scripts reloads itself, or undefined if it should not. */
export function refreshSeconds(online: OnlineView, situation: Situation): number | undefined {
  const wanted = online.match.phase === "over" ? afterEndMs(online, situation) : whileRunningMs(online, situation);
  if (wanted === undefined) return undefined;
  const limit = online.started && online.match.phase !== "over" ? longestSilenceMs(online.clocks) : Infinity;
  return Math.max(1, Math.min(Math.ceil(wanted / 1000), Math.floor(limit / 1000)));
}

function whileRunningMs(
  { match, countdown, seats, terms, clocks, started }: OnlineView,
  { reading }: Situation,
): number | undefined {
  const { viewer, phase, ready, turn } = match;
  if (phase === "waiting" && !isDaily(terms)) return reading ? AFTER_END_MS : WAITING_MS;
  const acts =
    viewer !== "spectator" && (phase === "placing" ? !ready[viewer] : turn === viewer && !seats[viewer].auto);
  if (isDaily(terms)) return acts ? undefined : DAILY_REFRESH_MS;
  if (!acts) return reading ? Math.min(READING_MS, clocks.shotSeconds * 250) : WAITING_MS;
  // With no clocks, the only countdown is the question to a player on standby.
  if (terms.timeout === "none") return countdown ? countdown.remainingMs + 300 : undefined;
  // A reload would wipe what is being typed, so it waits for the deadline. Clocks not yet started may start any moment.
  return started && countdown ? countdown.remainingMs + 300 : Math.min(READING_MS, clocks.placementSeconds * 500);
}

function afterEndMs(
  { match, seats, nextId, terms }: OnlineView,
  { reading, justEnded }: Situation,
): number | undefined {
  if (nextId !== null || reading || seats[1].identity === null) return undefined;
  if (match.viewer !== "spectator" && seats[match.viewer].offersRematch) return WAITING_MS;
  if (!justEnded) return undefined;
  return terms.refereed ? BEFORE_NEXT_MATCH_MS : AFTER_END_MS;
}
