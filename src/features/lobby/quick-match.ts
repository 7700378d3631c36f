import { and, eq, gt, sql } from "drizzle-orm";
import { classicRules, ONLINE_SWITCHES } from "../../engine/board/rules.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { newToken } from "../../platform/tokens.ts";
import type { Player } from "../accounts/index.ts";
import { playerColumns, players } from "../accounts/index.ts";
import type { Presence, Writer } from "../matches/index.ts";
import { asOccupant, type Clocks, isRunning, matches as matchRows, seats } from "../matches/index.ts";
import { nearestTo } from "../ratings/index.ts";
import type { WithLobbyLock } from "./lobby-lock.ts";

const PAIRING_MS = 1000;
/** This many of the longest-waiting tables are compared by rating. */
const MOST_CHOICES = 8;

export interface QuickMatch {
  /** Returns the id of the player's quick match: the one they are already in, an open table, or a new one. */
  seat(player: Player): Promise<string>;
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly withLobbyLock: WithLobbyLock;
  readonly presence: Presence;
  readonly clock: Clock;
  readonly clocks: Clocks;
}

interface Table {
  readonly id: string;
  readonly player: Player;
}

export function startQuickMatch({ db, withLobbyLock, presence, clock, clocks }: Parts): QuickMatch {
  async function seat(writer: Writer, tx: Db, player: Player): Promise<string> {
    const own = await runningQuickMatch(tx, player.id);
    if (own) return own;
    const table = await nearestTo(tx, player, await openTables(tx, clock.now(), MOST_CHOICES));
    if (table) {
      await writer.play(table.id, { type: "join", player });
      return table.id;
    }
    const id = newToken();
    await writer.open({
      id,
      kind: "quick",
      listed: true,
      rules: classicRules(ONLINE_SWITCHES),
      clocks,
      host: asOccupant(player),
    });
    return id;
  }

  // Two tables can be waiting at once if the first player was absent when the second came.
  async function mergeTables(writer: Writer, tx: Db): Promise<void> {
    const [older, ...others] = await openTables(tx, clock.now(), MOST_CHOICES);
    const newer = older && (await nearestTo(tx, older.player, others));
    if (!older || !newer) return;
    await writer.play(older.id, { type: "join", player: newer.player });
    await writer.play(newer.id, { type: "cancel", into: older.id, playerId: newer.player.id });
  }

  const stop = clock.every(PAIRING_MS, async () => {
    if (presence.isAnyoneWaiting() && (await openTables(db, clock.now(), 2)).length === 2)
      await withLobbyLock(mergeTables);
  });
  return { seat: (player) => withLobbyLock((writer, tx) => seat(writer, tx, player)), stop };
}

async function runningQuickMatch(db: Db, playerId: string): Promise<string | undefined> {
  const [row] = await db
    .select({ id: matchRows.id })
    .from(matchRows)
    .innerJoin(seats, eq(seats.matchId, matchRows.id))
    .where(and(eq(seats.playerId, playerId), eq(matchRows.kind, "quick"), isRunning))
    .limit(1);
  return row?.id;
}

/** Tables whose player is present, oldest first. In a transaction they are locked, so none can be cancelled. */
function openTables(db: Db, now: number, most: number): Promise<Table[]> {
  return db
    .select({ id: matchRows.id, player: playerColumns })
    .from(matchRows)
    .innerJoin(seats, eq(seats.matchId, matchRows.id))
    .innerJoin(players, eq(players.id, seats.playerId))
    .where(and(sql`phase = 'waiting'`, eq(matchRows.kind, "quick"), gt(seats.expectedAt, now)))
    .orderBy(matchRows.createdAt)
    .limit(most)
    .for("no key update", { of: matchRows });
}
