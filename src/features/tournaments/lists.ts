import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { union } from "drizzle-orm/pg-core";
import type { Db } from "../../platform/db/database.ts";
import type { Tournament } from "./model/tournament.ts";
import { entrants, hosts, tournaments } from "./tables.ts";

const MOST_LISTED = 20;

export type Listing = Pick<Tournament, "code" | "name" | "format" | "phase"> & { readonly players: number };

export interface TournamentLists {
  /** Those that the player hosts or has entered, the newest first. */
  readonly own: readonly Listing[];
  /** Those that are listed and not over. */
  readonly open: readonly Listing[];
}

export async function listsFor(db: Db, playerId: string | undefined): Promise<TournamentLists> {
  const { code, name, format, phase } = tournaments;
  const list = (which: SQL | undefined): Promise<Listing[]> =>
    db
      .select({
        code,
        name,
        format,
        phase,
        players: db.$count(entrants, and(eq(entrants.code, code), sql`status <> 'removed'`)),
      })
      .from(tournaments)
      .where(which)
      .orderBy(desc(tournaments.createdAt))
      .limit(MOST_LISTED);
  const codesOf = (id: string) =>
    union(
      db.select({ code: entrants.code }).from(entrants).where(eq(entrants.playerId, id)),
      db.select({ code: hosts.code }).from(hosts).where(eq(hosts.playerId, id)),
    );
  return {
    own: playerId === undefined ? [] : await list(inArray(code, codesOf(playerId))),
    open: await list(sql`listed and phase <> 'over'`),
  };
}
