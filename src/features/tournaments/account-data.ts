import { and, eq, isNull, lte, sql } from "drizzle-orm";
import { deleteWhere } from "../../platform/db/sweeping.ts";
import type { Events } from "../../platform/events/events.ts";
import { DAY_MS, timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { MEMBER_DELETED } from "./events.ts";
import { entrants, hosts, tournaments } from "./tables.ts";

/** A tournament that never started has no results, and is deleted this long after it was created. */
const UNPLAYED_MS = 60 * DAY_MS;

export function registerTournamentsData(accountData: DataRegistry, events: Events): void {
  const { code, name } = tournaments;
  accountData.register("tournaments", {
    tables: [entrants, hosts],
    async export(db, { id }) {
      const entered = await db
        .select({ code, name, enteredAs: entrants.name, status: entrants.status, joinedAt: entrants.joinedAt })
        .from(entrants)
        .innerJoin(tournaments, eq(code, entrants.code))
        .where(eq(entrants.playerId, id))
        .orderBy(entrants.joinedAt);
      const hosted = await db
        .select({ code, name })
        .from(hosts)
        .innerJoin(tournaments, eq(code, hosts.code))
        .where(eq(hosts.playerId, id))
        .orderBy(hosts.since);
      return {
        tournaments: entered.map((row) => ({ ...row, joinedAt: timeText(row.joinedAt) })),
        tournamentsHosted: hosted,
      };
    },
    async erase(tx, { id }) {
      const entered = await tx
        .update(entrants)
        .set({ name: "", mask: null })
        .where(eq(entrants.playerId, id))
        .returning({ code: entrants.code });
      const hosted = await tx.select({ code: hosts.code }).from(hosts).where(eq(hosts.playerId, id));
      for (const tournament of [...entered, ...hosted]) await events.prepare(MEMBER_DELETED, tournament)?.(tx);
    },
    sweeps: {
      tournaments: (db, now) =>
        deleteWhere(
          db,
          code,
          and(sql`phase = 'over'`, isNull(tournaments.startedAt), lte(tournaments.createdAt, now - UNPLAYED_MS)),
        ),
    },
  });
}
