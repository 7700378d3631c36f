import { eq } from "drizzle-orm";
import { SEATS, type Seat } from "../../engine/match/seat.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Events } from "../../platform/events/events.ts";
import { topic } from "../../platform/events/topic.ts";
import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { MATCH_ENDED, type Matches, type OnlineMatch } from "../matches/index.ts";
import { progressOf } from "../voyage/index.ts";
import { careerUpTo } from "./career.ts";
import { CONDITIONS, MEDAL_IDS, type MedalId } from "./conditions.ts";
import { medals } from "./tables.ts";

/** The migration that added medals stored one of these events for each earlier match in which a fleet sank. */
const PAST_MATCH = topic<{ readonly matchId: string }>("past-match");

const CAREER_MEDALS: readonly MedalId[] = ["ten-wins", "fifty-wins", "streak", "all-rounder"];

export interface Medals {
  /** The medals that a player holds, in their usual order. A visitor with no account has none. */
  of(playerId: string | undefined): Promise<MedalId[]>;
}

interface Parts {
  readonly db: Db;
  readonly events: Events;
  readonly matches: Pick<Matches, "within">;
  readonly accountData: DataRegistry;
}

export function startMedals({ db, events, matches, accountData }: Parts): Medals {
  events.on(MATCH_ENDED, {
    name: "medals",
    takes: ({ reason }) => reason === "sunk",
    async handle(tx, { matchId }) {
      const writer = matches.within(tx);
      const online = await writer.load(matchId);
      for (const seat of SEATS) {
        const earned = online ? await award(tx, online, seat) : [];
        if (earned.length > 0) await writer.play(matchId, { type: "flag", seat, flags: { medals: earned } });
      }
      return writer.announce;
    },
  });

  events.on(PAST_MATCH, {
    name: "medals",
    async handle(tx, { matchId }) {
      const online = await matches.within(tx).load(matchId);
      if (online) for (const seat of SEATS) await award(tx, online, seat);
    },
  });

  accountData.register("medals", {
    tables: [medals],
    async export(from, { id }) {
      const rows = await from
        .select()
        .from(medals)
        .where(eq(medals.playerId, id))
        .orderBy(medals.earnedAt, medals.medal);
      return { medals: rows.map(({ medal, earnedAt }) => ({ medal, earnedAt: timeText(earnedAt) })) };
    },
    tally: async (from, { id }) => ({ medals: (await heldBy(from, id)).length }),
  });

  return { of: async (playerId) => (playerId === undefined ? [] : heldBy(db, playerId)) };
}

async function heldBy(db: Db, playerId: string): Promise<MedalId[]> {
  const rows = await db.select({ medal: medals.medal }).from(medals).where(eq(medals.playerId, playerId));
  return MEDAL_IDS.filter((id) => rows.some(({ medal }) => medal === id));
}

/** Stores the medals that the seat's player earned in the match, and returns those that they did not hold before. */
async function award(tx: Db, online: OnlineMatch, seat: Seat): Promise<MedalId[]> {
  const { id, kind, match, seatStates, endedAt: earnedAt } = online;
  const occupant = seatStates[seat]?.occupant;
  if (occupant?.kind !== "player" || earnedAt === null) return [];
  const playerId = occupant.id;
  const held = await heldBy(tx, playerId);
  const won = match.result?.winner === seat;
  const hasCareerAhead = won && CAREER_MEDALS.some((medal) => !held.includes(medal));
  const career = hasCareerAhead ? await careerUpTo(tx, playerId, id) : undefined;
  const voyage = kind === "voyage" ? await progressOf(tx, playerId) : undefined;

  const due = MEDAL_IDS.filter(
    (medal) => !held.includes(medal) && CONDITIONS[medal]({ online, seat, won, career, voyage }),
  );
  if (due.length === 0) return [];
  const stored = await tx
    .insert(medals)
    .values(due.map((medal) => ({ playerId, medal, earnedAt })))
    .onConflictDoNothing()
    .returning({ medal: medals.medal });
  return stored.map(({ medal }) => medal);
}
