import type { History } from "../../../bots/admiral/history.ts";
import { onlineFleet } from "../../../bots/online.ts";
import type { Rules } from "../../../engine/board/rules.ts";
import { begunMatch, waitingMatch } from "../../../engine/match/start.ts";
import { BOT_OFFER_MS, FIRST_CHECK_MS, TABLE_PATIENCE_MS, waitForPlayersMs } from "../clocks/timing.ts";
import type { Clocks, Occupant, OnlineMatch, SeatState } from "./online-match.ts";
import type { SeatFlags } from "./seat-flags.ts";
import { type Moment, withPlacingClock } from "./steps.ts";
import { type MatchKind, type Terms, USUAL_TERMS } from "./terms.ts";

export interface Opening {
  readonly id: string;
  readonly kind: MatchKind;
  readonly terms?: Terms;
  readonly code?: string;
  readonly listed?: boolean;
  readonly rules: Rules;
  readonly clocks: Clocks;
  readonly host: Occupant;
  /** With no opponent the match waits for one. */
  readonly opponent?: Occupant;
  readonly series?: OnlineMatch["series"];
  readonly hostFlags?: Partial<SeatFlags>;
}

const NO_FLAGS: SeatFlags = { auto: false, away: false, offersRematch: false, edits: 0 };

export function newSeatState(occupant: Occupant, now: number): SeatState {
  const isBot = occupant.kind === "bot";
  // The sweep's first check of a player's seat works out when the next check is due.
  return {
    occupant,
    seenAt: now,
    expectedAt: now + TABLE_PATIENCE_MS,
    arrived: isBot,
    dueAt: isBot ? null : now + FIRST_CHECK_MS,
  };
}

/** `history` is the host's, for a bot that hides its fleet by it. */
export function opened(opening: Opening, { now, random }: Moment, history: History = []): OnlineMatch {
  const { id, kind, code = null, listed = false, rules, clocks, host, opponent, series = [0, 0], hostFlags } = opening;
  const { terms = USUAL_TERMS[kind] } = opening;
  const bot = opponent?.kind === "bot" ? opponent : undefined;
  const match = opponent
    ? begunMatch(rules, random, bot && onlineFleet(bot.level, rules, random, history))
    : waitingMatch(rules, random);
  const online: OnlineMatch = {
    id,
    version: 1,
    kind,
    terms,
    code,
    listed,
    clocks,
    match,
    seatStates: [newSeatState(host, now), opponent ? newSeatState(opponent, now) : null],
    flags: [{ ...NO_FLAGS, ...hostFlags }, NO_FLAGS],
    series,
    nextId: null,
    deadline: hostFlags?.alone ? null : now + (terms.starts === "when-full" ? BOT_OFFER_MS : waitForPlayersMs(terms)),
    createdAt: now,
    startedAt: null,
    endedAt: null,
  };
  return opponent && terms.starts === "when-joined" ? withPlacingClock(online, now) : online;
}
