import { and, eq, ne, sql } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { comesAfter, inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { PLAYER_CHANGED } from "../accounts/index.ts";
import { changeAlias } from "../matches/index.ts";
import type { ScreeningStep } from "../names/index.ts";
import { entrants, hosts, pairings, tournaments } from "./tables.ts";

// The name filter and the operator change the names of entrants and of tournaments. Neither asks the host.

/** A name in one tournament: an entrant's, or its own title. */
export interface TournamentName {
  readonly code: string;
  readonly name: string;
}

const isShown = ne(entrants.status, "removed");

export function entriesOf(db: Db, playerId: string): Promise<TournamentName[]> {
  return db
    .select({ code: entrants.code, name: entrants.name })
    .from(entrants)
    .where(and(eq(entrants.playerId, playerId), isShown));
}

/** The tournaments that the player hosts, apart from those that already go by their code. */
export function titlesOf(db: Db, playerId: string): Promise<TournamentName[]> {
  return db
    .select({ code: tournaments.code, name: tournaments.name })
    .from(hosts)
    .innerJoin(tournaments, eq(tournaments.code, hosts.code))
    .where(and(eq(hosts.playerId, playerId), ne(tournaments.name, tournaments.code)));
}

export async function retitle(tx: Db, { code, name }: TournamentName): Promise<void> {
  await tx
    .update(tournaments)
    .set({ name, version: sql`${tournaments.version} + 1` })
    .where(eq(tournaments.code, code));
}

/** Publish `PLAYER_CHANGED` after the commit. */
export async function renameEntry(
  tx: Db,
  playerId: string,
  { code, name, mask }: TournamentName & { readonly mask: string | null },
): Promise<void> {
  await tx
    .update(tournaments)
    .set({ version: sql`${tournaments.version} + 1` })
    .where(eq(tournaments.code, code));
  const renamed = await tx
    .update(entrants)
    .set({ name, mask })
    .where(and(eq(entrants.code, code), eq(entrants.playerId, playerId), isShown))
    .returning();
  if (renamed.length === 0) return;
  const made = await tx.select({ matchId: pairings.matchId }).from(pairings).where(eq(pairings.code, code));
  await changeAlias(
    tx,
    playerId,
    made.flatMap(({ matchId }) => matchId ?? []),
    mask ?? name,
  );
}

export function screenEntrants(db: Db, bus: Bus): ScreeningStep {
  return async (maskFor) => {
    let masked = 0;
    const rows = inPages<typeof entrants.$inferSelect>((last) =>
      db
        .select()
        .from(entrants)
        .where(and(isShown, last && comesAfter([entrants.code, last.code], [entrants.number, last.number])))
        .orderBy(entrants.code, entrants.number)
        .limit(PAGE_ROWS),
    );
    for await (const { code, playerId, name, mask: before } of rows) {
      const mask = playerId && maskFor(name, playerId);
      if (playerId === null || mask === before) continue;
      if (before === null) masked++;
      await db.transaction((tx) => renameEntry(tx, playerId, { code, name, mask }));
      bus.publish(PLAYER_CHANGED, { playerId });
    }
    return masked;
  };
}
