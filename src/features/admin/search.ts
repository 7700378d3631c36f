import { desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "../../platform/db/database.ts";
import { playerColumns, players, profileKey } from "../accounts/index.ts";
import { seats } from "../matches/index.ts";
import { entrants, hosts, tournaments } from "../tournaments/index.ts";

const MOST_FOUND = 50;

export interface Found {
  readonly key: string;
  readonly name: string;
  readonly isBot: boolean;
  readonly mask: string | null;
  readonly createdAt: number;
}

/**
 * Finds players by part of a name, a whole address, an id, or a link to a profile or a match. A tournament's name or
 * link finds its hosts. The newest come first.
 */
export function findPlayers(db: Db, typed: string): Promise<Found[]> {
  const text = typed.replace(/\p{C}/gu, "").normalize("NFC").trim();
  const key = /\b[\da-f]{20}\b/.exec(text)?.[0] ?? "";
  const matchId = /\/m\/([\w-]{22})/.exec(text)?.[1] ?? "";
  const holds = (name: PgColumn): SQL => sql`strpos(lower(${name}), lower(${text})) > 0`;
  const seated = db.select({ id: seats.playerId }).from(seats).where(eq(seats.matchId, matchId));
  const code = /\/t\/(\w+)/.exec(text)?.[1]?.toUpperCase() ?? "";
  const entered = db.select({ id: entrants.playerId }).from(entrants).where(holds(entrants.name));
  const hosting = db
    .select({ id: hosts.playerId })
    .from(hosts)
    .innerJoin(tournaments, eq(tournaments.code, hosts.code))
    .where(or(holds(tournaments.name), eq(tournaments.code, code)));
  const which = or(
    holds(players.name),
    holds(players.mask),
    eq(players.email, text.toLowerCase()),
    key ? eq(profileKey, key) : undefined,
    ...[seated, entered, hosting].map((ids) => inArray(players.id, ids)),
  );
  return db
    .select({
      key: profileKey,
      name: players.name,
      isBot: playerColumns.isBot,
      mask: players.mask,
      createdAt: players.createdAt,
    })
    .from(players)
    .where(which)
    .orderBy(desc(players.createdAt))
    .limit(MOST_FOUND);
}
