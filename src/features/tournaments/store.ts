import { and, eq, inArray, sql } from "drizzle-orm";
import { fromStoredRules, toStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { playerColumns, players } from "../accounts/index.ts";
import { numbered, type Tournament } from "./model/tournament.ts";
import { entrants, hosts, pairings, tournaments } from "./tables.ts";

export type TournamentRow = typeof tournaments.$inferSelect;

export function toRow(
  { hostIds: _, entrants: __, pairings: ___, ...columns }: Tournament,
  dueAt: number,
): TournamentRow {
  return { ...columns, rules: toStoredRules(columns.rules), dueAt: dueAt === Infinity ? null : dueAt };
}

/** Reads the rest of a tournament. Pairings are read before entrants, so even without a lock none names a missing one. */
export async function loadRest(db: Db, { dueAt: _, ...row }: TournamentRow): Promise<Tournament> {
  const { code } = row;
  const made = await db.select().from(pairings).where(eq(pairings.code, code)).orderBy(pairings.number);
  const { number, status, seed, joinedAt } = entrants;
  const name = sql<string>`coalesce(${entrants.mask}, ${entrants.name})`;
  const entered = await db
    .select({ number, name, status, seed, joinedAt, player: playerColumns })
    .from(entrants)
    .leftJoin(players, eq(players.id, entrants.playerId))
    .where(eq(entrants.code, code))
    .orderBy(number);
  const hosting = await db.select().from(hosts).where(eq(hosts.code, code)).orderBy(hosts.since);
  return {
    ...row,
    rules: fromStoredRules(row.rules),
    hostIds: hosting.map(({ playerId }) => playerId),
    entrants: entered,
    pairings: made,
  };
}

/** Writes what differs. The model replaces an entrant or a pairing whenever it changes one. */
export async function save(
  tx: Db,
  before: Tournament,
  after: Tournament,
  { now, dueAt }: { now: number; dueAt: number },
): Promise<void> {
  await tx.update(tournaments).set(toRow(after, dueAt)).where(eq(tournaments.code, after.code));
  await saveHosts(tx, before, after, now);
  await saveEntrants(tx, before, after);
  for (const pairing of after.pairings.filter((each, at) => each !== before.pairings[at])) {
    await tx
      .insert(pairings)
      .values({ ...pairing, code: after.code })
      .onConflictDoUpdate({ target: [pairings.code, pairings.number], set: pairing });
  }
}

async function saveHosts(tx: Db, before: Tournament, { code, hostIds }: Tournament, since: number): Promise<void> {
  const gone = before.hostIds.filter((id) => !hostIds.includes(id));
  if (gone.length > 0) await tx.delete(hosts).where(and(eq(hosts.code, code), inArray(hosts.playerId, gone)));
  for (const playerId of hostIds.filter((id) => !before.hostIds.includes(id)))
    await tx.insert(hosts).values({ code, playerId, since });
}

async function saveEntrants(tx: Db, before: Tournament, after: Tournament): Promise<void> {
  const { code } = after;
  const isEntrant = (number: number) => and(eq(entrants.code, code), eq(entrants.number, number));
  for (const { number } of before.entrants.filter((each) => !numbered(after, each.number)))
    await tx.delete(entrants).where(isEntrant(number));
  for (const entrant of after.entrants.filter((each) => !before.entrants.includes(each))) {
    const { player, name, ...columns } = entrant;
    const earlier = numbered(before, entrant.number);
    // An unchanged name is not written, or it could undo the erasure of a player who was deleted just now.
    if (earlier)
      await tx
        .update(entrants)
        .set(name === earlier.name ? columns : { ...columns, name, mask: null })
        .where(isEntrant(entrant.number));
    else await tx.insert(entrants).values({ ...columns, name, code, playerId: player?.id });
  }
}
