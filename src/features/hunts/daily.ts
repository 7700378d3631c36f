import { and, count, desc, eq, like, lt } from "drizzle-orm";
import { blankHuntView } from "../../engine/hunt.ts";
import type { Random } from "../../engine/random.ts";
import { fleetText } from "../../engine/ship.ts";
import { randomFleet } from "../../engine/shuffle.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/database.ts";
import { players } from "../accounts/tables.ts";
import { type Day, dayOf, daysBefore, isDay, startOf, streakOf } from "./days.ts";
import { type AimedShot, type FiringRefusal, fire, type Hunter, loadHunt } from "./firing.ts";
import { type HiddenFleet, HUNT_RULES, loadFleet } from "./fleets.ts";
import type { HuntState, Scoring } from "./scoring.ts";
import { hiddenFleets, hunts, shotCount } from "./tables.ts";

const PRACTICE_DAYS = 365;
const LISTED_DAYS = 7;
/** For so long after a shot, a hunt that midnight has overtaken is still the one that its player comes back to. */
const IN_HAND_MS = 3_600_000;

/** A player's hunt of one day. */
export interface DayPlayed {
  readonly day: Day;
  readonly shots: number;
  readonly over: boolean;
}

export interface DailyView extends HuntState {
  readonly day: Day;
  readonly today: Day;
  /** Whether the hunt was, or would be, begun after its day. */
  readonly practice: boolean;
  readonly streak: number;
  /** How many finished in each number of shots, fewest first. It is empty until this player has finished too. */
  readonly spread: readonly { readonly shots: number; readonly hunters: number }[];
  /** The last few days, and any older one whose hunt is unfinished, latest first. */
  readonly days: readonly DayPlayed[];
}

export interface Daily {
  /** With no day, the hunt in hand or else today's. A day that cannot be played gives nothing. It writes no hunt. */
  view(playerId: string | undefined, day?: string): Promise<DailyView | undefined>;
  /** With no day, the shot is at today's fleet. A day that cannot be played gives nothing. */
  fire(
    hunter: Hunter,
    day: string | undefined,
    shot: AimedShot,
  ): Promise<{ day: Day; refusal?: FiringRefusal } | undefined>;
}

interface Parts {
  readonly db: Db;
  readonly scoring: Scoring;
  readonly clock: Clock;
  readonly random: Random;
}

type Played = DayPlayed & { readonly counts: boolean; readonly lastShotAt: number };

export function createDaily({ db, scoring, clock, random }: Parts): Daily {
  /** Whichever process inserts first has drawn the day's fleet, and the others read that one. */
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

  async function isPlayable(day: string, today: Day, playerId: string | undefined): Promise<boolean> {
    if (!isDay(day)) return false;
    return (
      (day <= today && day >= daysBefore(today, PRACTICE_DAYS)) || (await loadHunt(db, day, playerId)) !== undefined
    );
  }

  return {
    async view(playerId, asked) {
      const now = clock.now();
      const today = dayOf(now);
      const played = playerId === undefined ? [] : await daysPlayed(db, playerId);
      const day = asked ?? dayInHand(played, now) ?? today;
      if (!(await isPlayable(day, today, playerId))) return undefined;
      const stored = await loadHunt(db, day, playerId);
      const hidden = stored && (await loadFleet(db, day));
      const finished = new Set(played.filter(({ over, counts }) => over && counts).map((each) => each.day));
      return {
        ...(hidden ? await scoring.stateOf(hidden, stored) : { view: blankHuntView(HUNT_RULES), result: undefined }),
        day,
        today,
        practice: stored ? !stored.counts : day !== today,
        streak: streakOf(finished, today),
        spread: stored?.over ? await spreadOf(db, day) : [],
        days: listedDays(played, today),
      };
    },
    async fire(hunter, asked, shot) {
      const now = clock.now();
      const today = dayOf(now);
      const day = asked ?? today;
      if (!(await isPlayable(day, today, hunter.id))) return undefined;
      const hidden = await fleetOfDay(day);
      scoring.wantPar(hidden);
      return { day, refusal: await fire(db, { hidden, hunter, shot, now, counts: day === today }) };
    },
  };
}

function daysPlayed(db: Db, playerId: string): Promise<Played[]> {
  return db
    .select({
      day: hunts.fleetId,
      shots: shotCount,
      over: hunts.over,
      counts: hunts.counts,
      lastShotAt: hunts.lastShotAt,
    })
    .from(hunts)
    .where(and(eq(hunts.playerId, playerId), like(hunts.fleetId, "____-__-__")))
    .orderBy(desc(hunts.startedAt));
}

function dayInHand(played: readonly Played[], now: number): Day | undefined {
  const latest = played.find(({ counts }) => counts);
  return latest && !latest.over && now - latest.lastShotAt < IN_HAND_MS ? latest.day : undefined;
}

function listedDays(played: readonly Played[], today: Day): DayPlayed[] {
  const recent = Array.from({ length: LISTED_DAYS }, (_, back) => daysBefore(today, back));
  const unfinished = played.filter(({ over, day }) => !over && !recent.includes(day)).map(({ day }) => day);
  return [...recent, ...unfinished.sort().reverse().slice(0, LISTED_DAYS)].map((day) => {
    const { shots = 0, over = false } = played.find((each) => each.day === day) ?? {};
    return { day, shots, over };
  });
}

/** A private window makes a new player, who could look at the fleet and come back. So new players are left out. */
function spreadOf(db: Db, day: Day): Promise<DailyView["spread"]> {
  return db
    .select({ shots: shotCount, hunters: count() })
    .from(hunts)
    .innerJoin(players, eq(players.id, hunts.playerId))
    .where(and(eq(hunts.fleetId, day), hunts.over, hunts.counts, lt(players.createdAt, startOf(day))))
    .groupBy(shotCount)
    .orderBy(shotCount);
}
