import { and, desc, eq, sql } from "drizzle-orm";
import { isAmong } from "../../platform/db/columns.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Player } from "../accounts/index.ts";
import { ANSWER_MS, isRunning, matches, seats, type Writer } from "../matches/index.ts";
import { nearestTo } from "../ratings/index.ts";
import { joinTable, openTables, runningQuickMatch } from "./open-tables.ts";

// Someone who plays a bot instead of waiting can stay available. They are on standby: when a person waits at a table,
// they are asked whether they will play. All of this is kept in the flags of their bot match.

export interface Standby {
  readonly matchId: string;
  readonly playerId: string | null;
  readonly askedUntil: number | null;
}

/** Returns the players on standby in these matches, the newest match first. */
export async function standbysIn(db: Db, matchIds: readonly string[]): Promise<Standby[]> {
  if (matchIds.length === 0) return [];
  const rows = await db
    .select({ matchId: matches.id, playerId: seats.playerId, flags: matches.flags })
    .from(matches)
    .innerJoin(seats, and(eq(seats.matchId, matches.id), eq(seats.seat, 0)))
    .where(and(isAmong(matches.id, matchIds), isRunning, sql`flags->0->>'available' = 'true'`))
    .orderBy(desc(matches.createdAt));
  return rows.map(({ flags: [{ askedUntil = null }], ...row }) => ({ ...row, askedUntil }));
}

/**
 * Asks one player at a time while someone waits, and takes the question back when nobody does. A player who lets it
 * run out is not asked again. Call it under the lobby's lock.
 */
export async function askStandbys(
  writer: Writer,
  tx: Db,
  { standbys, someoneWaits, now }: { standbys: readonly Standby[]; someoneWaits: boolean; now: number },
): Promise<void> {
  const flag = (matchId: string, askedUntil: number | null, available = true): Promise<unknown> =>
    writer.play(matchId, { type: "flag", seat: 0, flags: { available, askedUntil } });
  for (const { matchId, askedUntil } of standbys) {
    if (askedUntil === null) continue;
    if (askedUntil <= now) await flag(matchId, null, false);
    else if (!someoneWaits) await flag(matchId, null);
    else return;
  }
  for (const { matchId, playerId, askedUntil } of someoneWaits ? standbys : []) {
    if (askedUntil !== null || playerId === null || (await runningQuickMatch(tx, playerId))) continue;
    if ((await openTables(tx, now, playerId, 1)).length === 0) continue;
    await flag(matchId, now + ANSWER_MS);
    return;
  }
}

/** Seats a player who says yes in time, and returns their quick match. Their bot match stays as it is. */
export async function acceptPerson(
  writer: Writer,
  tx: Db,
  { matchId, player, now }: { matchId: string; player: Player; now: number },
): Promise<string | undefined> {
  // A second press, or another tab's, leads to the same match.
  const own = await runningQuickMatch(tx, player.id);
  if (own) return own;
  const standby = (await standbysIn(tx, [matchId])).find(({ playerId }) => playerId === player.id);
  if (!standby?.askedUntil || standby.askedUntil <= now) return undefined;
  const table = await nearestTo(tx, player, await openTables(tx, now, player.id));
  await writer.play(matchId, { type: "flag", seat: 0, flags: { askedUntil: null } });
  if (!table) return undefined;
  await writer.play(table.id, { type: "flag", seat: 1, flags: { returnTo: matchId } });
  await joinTable(writer, tx, table, player);
  return table.id;
}
