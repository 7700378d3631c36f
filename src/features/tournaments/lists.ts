import { and, desc, eq, exists, inArray, type Placeholder, type SQL, sql } from "drizzle-orm";
import { union } from "drizzle-orm/pg-core";
import type { Db } from "../../platform/db/database.ts";
import type { Tournament } from "./model/tournament.ts";
import { entrants, hosts, tournaments } from "./tables.ts";

const MOST_LISTED = 20;
const MOST_UNFINISHED = 3;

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
  return {
    own: playerId === undefined ? [] : await list(inArray(code, codesOf(db, playerId))),
    open: await list(sql`listed and phase <> 'over'`),
  };
}

/** A tournament that is not over, and that a player hosts or has entered. */
export type Unfinished = Pick<Tournament, "code" | "name" | "phase"> & { readonly hasEntered: boolean };

/** Every page of a player asks for these, so the statement is prepared. */
export function unfinishedReader(db: Db): (playerId: string) => Promise<Unfinished[]> {
  const { code, name, phase } = tournaments;
  const playerId = sql.placeholder("playerId");
  const entry = db
    .select()
    .from(entrants)
    .where(and(eq(entrants.code, code), eq(entrants.playerId, playerId), sql`status <> 'removed'`));
  const query = db
    .select({ code, name, phase, hasEntered: exists(entry).mapWith(Boolean) })
    .from(tournaments)
    .where(and(sql`phase <> 'over'`, inArray(code, codesOf(db, playerId, sql`status <> 'removed'`))))
    .orderBy(sql`phase <> 'running'`, desc(tournaments.createdAt))
    .limit(MOST_UNFINISHED)
    .prepare("unfinished_tournaments");
  return (id) => query.execute({ playerId: id });
}

function codesOf(db: Db, playerId: string | Placeholder, whichEntries?: SQL) {
  return union(
    db
      .select({ code: entrants.code })
      .from(entrants)
      .where(and(eq(entrants.playerId, playerId), whichEntries)),
    db.select({ code: hosts.code }).from(hosts).where(eq(hosts.playerId, playerId)),
  );
}
