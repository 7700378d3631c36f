import { inArray } from "drizzle-orm";
import { players } from "../../../src/features/accounts/tables.ts";
import { matches, moves, seats } from "../../../src/features/matches/store/tables.ts";
import { isAmong } from "../../../src/platform/db/columns.ts";
import type { Db } from "../../../src/platform/db/database.ts";
import type { Seen } from "./table.ts";

const MATCHES_AT_ONCE = 500;

/** Counts the shots that a player was shown but that are not stored as a player's shot at the same turn. */
export async function countLost(db: Db, seen: Seen): Promise<{ checked: number; lost: number }> {
  const ids = [...seen.keys()];
  const checked = [...seen.values()].reduce((sum, cells) => sum + cells.length, 0);
  let found = 0;
  for (let from = 0; from < ids.length; from += MATCHES_AT_ONCE) {
    const stored = await db
      .select({ matchId: moves.matchId, number: moves.number, cells: moves.cells, author: moves.author })
      .from(moves)
      .where(isAmong(moves.matchId, ids.slice(from, from + MATCHES_AT_ONCE)));
    found += stored.filter(
      ({ matchId, number, cells, author }) => author === "player" && seen.get(matchId)?.[number] === cells[0],
    ).length;
  }
  return { checked, lost: checked - found };
}

/** Deletes this run's guests and matches. Otherwise the next run's server would be busy ending those matches. */
export async function removePlayed(db: Db, seen: Seen): Promise<void> {
  const ids = [...seen.keys()];
  const guests = db.select({ id: seats.playerId }).from(seats).where(isAmong(seats.matchId, ids));
  await db.delete(players).where(inArray(players.id, guests));
  await db.delete(matches).where(isAmong(matches.id, ids));
}
