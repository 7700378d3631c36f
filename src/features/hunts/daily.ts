import { and, desc, eq, like } from "drizzle-orm";
import { fleetText } from "../../engine/board/ship.ts";
import { randomFleet } from "../../engine/board/shuffle.ts";
import { blankHuntView } from "../../engine/match/hunt.ts";
import type { Random } from "../../engine/random.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";
import { localDay, secondsToMidnight } from "../../platform/calendar.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { type Day, daysBefore, hasEndedEverywhere, isDay } from "./days.ts";
import { type FiringRefusal, fire, type Hunter, type HuntShot, loadHunt } from "./firing.ts";
import { type HiddenFleet, HUNT_RULES, loadFleet } from "./fleets.ts";
import type { HuntState, Scoring } from "./scoring.ts";
import { type Spread, spreadOf } from "./spread.ts";
import { type CountedHunt, streakOf } from "./streak.ts";
import { hiddenFleets, hunts, shotCount } from "./tables.ts";

const PRACTICE_DAYS = 365;
const LISTED_DAYS = 7;
/** For this long after a shot, a player returns to their unfinished hunt even if midnight has passed. */
const IN_PROGRESS_MS = 3_600_000;

/** A player's hunt of one day. */
interface DayPlayed {
  readonly day: Day;
  readonly shots: number;
  readonly over: boolean;
}

export interface DailyView extends HuntState {
  readonly day: Day;
  readonly today: Day;
  /** The zone that `today` goes by, or null for UTC. */
  readonly zone: string | null;
  /** Whether a change of zone has left `today` ahead of that zone's calendar. */
  readonly ahead: boolean;
  /** Whether the hunt was, or would be, begun after its day. */
  readonly practice: boolean;
  readonly streak: number;
  /** Everyone's results for the day. It is empty until this player has finished too. */
  readonly spread: Spread;
  /** The last few days that can be played, and any older one whose hunt is unfinished, latest first. */
  readonly days: readonly DayPlayed[];
}

/** A day that is over for this player may still be someone else's today, and practice would give its fleet away. */
export type DayRefusal = { readonly reason: "no-such-day" | "day-not-over" };

/** A day's hunt goes by the calendar of `zone`, or by UTC if that is null. */
export interface Daily {
  /** Defaults to the hunt in progress, or else to today's. `day` may also be "today". It creates no hunt. */
  view(playerId: string | undefined, zone: string | null, day?: string): Promise<Result<DailyView, DayRefusal>>;
  /** With no day, the shot is at today's fleet. */
  fire(
    hunter: Hunter,
    zone: string | null,
    day: string | undefined,
    shot: HuntShot,
  ): Promise<Result<{ day: Day; refusal?: FiringRefusal }, DayRefusal>>;
  secondsToMidnight(zone: string | null): number;
}

interface Parts {
  readonly db: Db;
  readonly scoring: Scoring;
  readonly clock: Clock;
  readonly random: Random;
}

type Played = DayPlayed & CountedHunt & { readonly counts: boolean; readonly lastShotAt: number };

export function createDaily({ db, scoring, clock, random }: Parts): Daily {
  /** The first process to insert chooses the day's fleet, and the others read that one. */
  async function fleetOfDay(day: Day): Promise<HiddenFleet> {
    const found = await loadFleet(db, day);
    if (found) return found;
    const fleet = fleetText(randomFleet(HUNT_RULES, random));
    await db
      .insert(hiddenFleets)
      .values({ id: day, rules: HUNT_RULES, fleet, hiddenAt: clock.now() })
      .onConflictDoNothing();
    return fleetOfDay(day);
  }

  return {
    async view(playerId, zone, asked) {
      const now = clock.now();
      const played = await daysPlayed(db, playerId);
      const today = todayOf(played, now, zone);
      const day = asked === "today" ? today : (asked ?? dayInProgress(played, now) ?? today);
      const refusal = dayRefusal(day, today, played, now);
      if (refusal) return refuse(refusal);
      const stored = await loadHunt(db, day, playerId);
      const hidden = stored && (await loadFleet(db, day));
      const counted = played.filter(({ counts }) => counts);
      return accept({
        ...(hidden ? await scoring.stateOf(hidden, stored) : { view: blankHuntView(HUNT_RULES), result: undefined }),
        day,
        today,
        zone,
        ahead: today !== localDay(now, zone),
        practice: stored ? !stored.counts : day !== today,
        streak: streakOf(counted, today, zone),
        spread: stored?.over ? await spreadOf(db, day) : [],
        days: listedDays(played, today, now),
      });
    },
    async fire(hunter, zone, asked, shot) {
      const now = clock.now();
      const played = await daysPlayed(db, hunter.id);
      const today = todayOf(played, now, zone);
      const day = asked ?? today;
      const refusal = dayRefusal(day, today, played, now);
      if (refusal) return refuse(refusal);
      const hidden = await fleetOfDay(day);
      scoring.wantPar(hidden);
      return accept({ day, refusal: await fire(db, { hidden, hunter, shot, now, zone, counts: day === today }) });
    },
    secondsToMidnight: (zone) => secondsToMidnight(clock.now(), zone),
  };
}

async function daysPlayed(db: Db, playerId: string | undefined): Promise<Played[]> {
  if (playerId === undefined) return [];
  const { fleetId: day, over, counts, zone, startedAt, lastShotAt } = hunts;
  return db
    .select({ day, shots: shotCount, over, counts, zone, startedAt, lastShotAt })
    .from(hunts)
    .where(and(eq(hunts.playerId, playerId), like(day, "____-__-__")))
    .orderBy(desc(startedAt));
}

/** As with the check-in, a change of zone never makes "today" earlier than a day that the player has begun. */
function todayOf(played: readonly Played[], now: number, zone: string | null): Day {
  return played.reduce((latest, { day, counts }) => (counts && day > latest ? day : latest), localDay(now, zone));
}

function dayRefusal(day: string, today: Day, played: readonly Played[], now: number): DayRefusal | undefined {
  if (day === today || played.some((each) => each.day === day)) return undefined;
  if (!isDay(day) || day > today || day < daysBefore(today, PRACTICE_DAYS)) return { reason: "no-such-day" };
  return hasEndedEverywhere(day, now) ? undefined : { reason: "day-not-over" };
}

function dayInProgress(played: readonly Played[], now: number): Day | undefined {
  const latest = played.find(({ counts }) => counts);
  return latest && !latest.over && now - latest.lastShotAt < IN_PROGRESS_MS ? latest.day : undefined;
}

function listedDays(played: readonly Played[], today: Day, now: number): DayPlayed[] {
  const recent = Array.from({ length: 2 * LISTED_DAYS }, (_, back) => daysBefore(today, back))
    .filter((day) => !dayRefusal(day, today, played, now))
    .slice(0, LISTED_DAYS);
  const unfinished = played.filter(({ over, day }) => !over && !recent.includes(day)).map(({ day }) => day);
  return [...recent, ...unfinished.sort().reverse().slice(0, LISTED_DAYS)].map((day) => {
    const { shots = 0, over = false } = played.find((each) => each.day === day) ?? {};
    return { day, shots, over };
  });
}
