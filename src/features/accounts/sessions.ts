import { eq, lte, sql } from "drizzle-orm";
import { type Adapter, type DatabaseSession, Lucia, TimeSpan } from "lucia";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { createMemo } from "../../platform/memo.ts";
import { DAY_MS } from "../../platform/time.ts";
import { hashOf } from "../../platform/tokens.ts";
import { PLAYER_CHANGED } from "./events.ts";
import type { Account } from "./player.ts";
import { accountColumns, players, sessions } from "./tables.ts";

declare module "lucia" {
  interface Register {
    Lucia: Lucia<Record<never, never>, { account: Account }>;
    DatabaseUserAttributes: { account: Account };
  }
}

/** Limits how long an ended session stays cached if the notice of its end is lost. */
const RECALL_MS = 60_000;

/** A guest's cookie is their account, so it lasts as long as browsers allow. */
export const SESSION_SECONDS = (400 * DAY_MS) / 1000;

export interface Sessions {
  /** Signs the player in, and returns the token for their cookie. */
  start(playerId: string): Promise<string>;
  /** `renewed` says that the cookie should be set again. */
  resume(token: string): Promise<{ player: Account; renewed: boolean } | undefined>;
  /** Returns the cached player for a token, with no query. It may be stale, so use it only where speed matters. */
  recall(token: string): Account | undefined;
  /** Makes every process forget what it remembers of the player. */
  forget(playerId: string): void;
  end(token: string): Promise<void>;
  endAll(playerId: string): Promise<void>;
  /** Returns those of the token hashes whose session has ended. */
  ended(hashes: readonly string[]): Promise<Set<string>>;
}

export function createSessions(db: Db, bus: Bus, clock: Clock): Sessions {
  const cache = createMemo<Account>(clock, RECALL_MS);
  let invalidations = 0;
  const forgetWhere = (test: (account: Account) => boolean): void => {
    invalidations++;
    cache.deleteWhere(test);
  };
  bus.on(PLAYER_CHANGED, ({ playerId }) => forgetWhere(({ id }) => id === playerId));
  bus.onMissed(() => forgetWhere(() => true));
  const forget = (playerId: string): void => bus.publish(PLAYER_CHANGED, { playerId });

  const adapter = hashingAdapter(db, clock);
  const lucia = new Lucia(adapter, {
    sessionExpiresIn: new TimeSpan(SESSION_SECONDS, "s"),
    getUserAttributes: ({ account }) => ({ account }),
  });
  return {
    start: async (playerId) => (await lucia.createSession(playerId, {})).id,
    recall: cache.get,
    forget,
    end: (token) => lucia.invalidateSession(token),
    endAll: (playerId) => lucia.invalidateUserSessions(playerId).then(() => forget(playerId)),
    async ended(hashes) {
      const rows = await db
        .select({ hash: sql<string>`hash` })
        .from(sql`unnest(string_to_array(${hashes.join()}, ',')) hash`)
        .where(sql`not exists (select from ${sessions} where id = hash)`);
      return new Set(rows.map(({ hash }) => hash));
    },
    async resume(token) {
      const before = invalidations;
      const { session, user } = await lucia.validateSession(token);
      if (!session) return undefined;
      // If the cache was invalidated during the query, the result may already be stale, so it is not cached.
      if (invalidations === before) cache.set(token, user.account);
      // Lucia renews only past half-life, which would leave some returning guests 200 days instead of 400.
      const renewal = clock.now() + SESSION_SECONDS * 1000;
      const due = renewal - session.expiresAt.getTime() > DAY_MS;
      if (due) await adapter.updateSessionExpiration(token, new Date(renewal));
      return { player: user.account, renewed: due || session.fresh };
    },
  };
}

function hashingAdapter(db: Db, clock: Clock): Adapter {
  const withAccount = db
    .select({ session: sessions, account: accountColumns })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(eq(sessions.id, sql.placeholder("id")))
    .prepare("session_with_account");
  const forLucia = (row: typeof sessions.$inferSelect, id: string): DatabaseSession => ({
    id,
    userId: row.playerId,
    expiresAt: new Date(row.expiresAt),
    attributes: {},
  });
  return {
    async getSessionAndUser(token) {
      const [row] = await withAccount.execute({ id: hashOf(token) });
      if (!row) return [null, null];
      return [forLucia(row.session, token), { id: row.session.playerId, attributes: { account: row.account } }];
    },
    async getUserSessions(playerId) {
      const rows = await db.select().from(sessions).where(eq(sessions.playerId, playerId));
      return rows.map((row) => forLucia(row, row.id));
    },
    async setSession({ id, userId, expiresAt }) {
      await db.insert(sessions).values({ id: hashOf(id), playerId: userId, expiresAt: expiresAt.getTime() });
    },
    async updateSessionExpiration(token, expiresAt) {
      await db
        .update(sessions)
        .set({ expiresAt: expiresAt.getTime() })
        .where(eq(sessions.id, hashOf(token)));
    },
    deleteSession: async (token) => void (await db.delete(sessions).where(eq(sessions.id, hashOf(token)))),
    deleteUserSessions: async (playerId) => void (await db.delete(sessions).where(eq(sessions.playerId, playerId))),
    deleteExpiredSessions: async () => void (await db.delete(sessions).where(lte(sessions.expiresAt, clock.now()))),
  };
}
