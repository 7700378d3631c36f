import { desc, eq, inArray, lte, or, type SQL } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { deleteWhere } from "../../platform/db/sweeping.ts";
import { DAY_MS, timeText } from "../../platform/time.ts";
import { type Account, type DataRegistry, players } from "../accounts/index.ts";
import { deletionNotices, type SanctionKind, sanctions } from "./tables.ts";

export const DELETION_NOTICE_MS = 30 * DAY_MS;

export type Sanction = typeof sanctions.$inferSelect;

/** What a player is told of something that the operator did to them. */
export interface Notice {
  readonly kind: SanctionKind | "deletion";
  readonly reason: string;
  /** How much of a suspension is left. */
  readonly leftMs?: number;
  /** Set if it was done to one of the player's bots. */
  readonly botName?: string;
}

export interface Notices {
  /** A suspension's notice stays while it lasts, and any other until it is dismissed. */
  of(player: Account): Promise<Notice[]>;
  afterSession(sessionId: string): Promise<Notice[]>;
  dismiss(playerId: string): Promise<void>;
  isSuspended(player: Account): boolean;
}

/** The newest come first. */
export function sanctionsOf(db: Db, playerId: string): Promise<Sanction[]> {
  return db.select().from(sanctions).where(eq(sanctions.playerId, playerId)).orderBy(desc(sanctions.number));
}

export async function resetNamesOf(db: Db, playerId: string): Promise<string[]> {
  const resets = (await sanctionsOf(db, playerId)).flatMap(({ reset, undone }) => (reset && !undone ? [reset] : []));
  return resets.flatMap(({ name, entries }) => [name, ...entries.map((entry) => entry.name)]);
}

export function createNotices(db: Db, clock: Clock, accountData: DataRegistry): Notices {
  accountData.register("sanctions", {
    tables: [sanctions],
    export: async (from, { id }) => ({ sanctions: (await sanctionsOf(from, id)).map(written) }),
    sweeps: {
      deletionNotices: (from, now) =>
        deleteWhere(from, deletionNotices.sessionId, lte(deletionNotices.at, now - DELETION_NOTICE_MS)),
    },
  });

  return {
    async of({ id, sanctioned }) {
      if (!sanctioned) return [];
      const now = clock.now();
      const rows = await db
        .select({ sanction: sanctions, name: players.name })
        .from(sanctions)
        .innerJoin(players, eq(players.id, sanctions.playerId))
        .where(isOwnOrBot(id))
        .orderBy(desc(sanctions.number));
      return rows
        .filter(({ sanction: { undone, seen, until } }) => !undone && (until === null ? !seen : until > now))
        .map(({ sanction: { playerId, kind, reason, until }, name }) => ({
          kind,
          reason,
          leftMs: until === null ? undefined : until - now,
          botName: playerId === id ? undefined : name,
        }));
    },
    async afterSession(sessionId) {
      const rows = await db.select().from(deletionNotices).where(eq(deletionNotices.sessionId, sessionId));
      return rows.map(({ reason }) => ({ kind: "deletion", reason }));
    },
    async dismiss(playerId) {
      const ids = db.select({ id: players.id }).from(players).where(isOwnOrBot(playerId));
      await db.update(sanctions).set({ seen: true }).where(inArray(sanctions.playerId, ids));
    },
    isSuspended: ({ suspendedUntil }) => suspendedUntil !== null && suspendedUntil > clock.now(),
  };
}

function isOwnOrBot(playerId: string): SQL | undefined {
  return or(eq(players.id, playerId), eq(players.ownerId, playerId));
}

function written({ kind, reason, at, until, reset, undone }: Sanction): object {
  return { kind, reason, at: timeText(at), until: until && timeText(until), formerName: reset?.name, undone };
}
