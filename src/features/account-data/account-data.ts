import { and, eq, exists, gt, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { cellName } from "../../engine/board/cell.ts";
import { fleetText } from "../../engine/board/ship.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import { timeText } from "../../platform/time.ts";
import type { Account } from "../accounts/index.ts";
import { mailedCodes, players } from "../accounts/index.ts";
import { hiddenFleets, isDraftOf } from "../hunts/index.ts";
import {
  type Matches,
  matches as matchRows,
  type OnlineView,
  onlineViewFor,
  runningOf,
  seats,
  viewerOf,
} from "../matches/index.ts";
import { ratingData } from "../ratings/index.ts";
import { talkData } from "../talk/index.ts";
import type { Wallet } from "../wallet/index.ts";
import { type HuntTally, tallyHunts, writtenHunts } from "./hunts.ts";

/** What a player would lose with their account. */
export interface Tally extends HuntTally {
  readonly coins: number;
  readonly cosmetics: number;
  readonly matches: number;
}

/** All that is kept about one player, across the other features. */
export interface AccountData {
  tally(account: Account): Promise<Tally>;
  /** Its lists are read as `jsonPieces` writes them. A match in it holds only what the player may know of it. */
  download(account: Account): Promise<object>;
  /** Leaves running matches, then deletes the player. Others keep those matches, and the challenges sent to them. */
  erase(account: Account, leaving?: "vanish" | "unseat"): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly matches: Matches;
  readonly wallet: Wallet;
}

export function createAccountData({ db, clock, matches, wallet }: Parts): AccountData {
  // No index orders one player's matches by age, so their ids are gathered a page at a time and sorted here.
  async function* playedBy(playerId: string): AsyncIterable<object | undefined> {
    const createdAt = sql`(select created_at from ${matchRows} where id = match_id)`.mapWith(matchRows.createdAt);
    const played: { id: string; createdAt: number }[] = [];
    const rows = inPages<(typeof played)[number]>((last) =>
      db
        .select({ id: seats.matchId, createdAt })
        .from(seats)
        .where(and(eq(seats.playerId, playerId), last && gt(seats.matchId, last.id)))
        .orderBy(seats.matchId)
        .limit(PAGE_ROWS),
    );
    for await (const row of rows) {
      played.push(row);
      yield undefined;
    }
    for (const { id } of played.sort((one, other) => one.createdAt - other.createdAt)) {
      const online = await matches.load(id);
      if (online) yield written(onlineViewFor(online, viewerOf(online, playerId), clock.now()), online.createdAt);
    }
  }

  async function* ledgerOf(playerId: string): AsyncIterable<object> {
    for await (const entry of wallet.entries(playerId)) yield { ...entry, at: timeText(entry.at) };
  }

  return {
    async tally(account) {
      const other = alias(seats, "other");
      const opponent = db
        .select()
        .from(other)
        .where(and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat)));
      return {
        coins: (await wallet.balance(account)).coins,
        cosmetics: (await wallet.bought(account.id)).length,
        // A table or a room that nobody joined is no loss.
        matches: await db.$count(seats, and(eq(seats.playerId, account.id), exists(opponent))),
        ...(await tallyHunts(db, account.id)),
      };
    },
    async download(account) {
      const [stored] = await db
        .select({ createdAt: players.createdAt })
        .from(players)
        .where(eq(players.id, account.id));
      return {
        format: 1,
        name: account.name,
        email: account.email,
        timeZone: account.zone,
        createdAt: stored && timeText(stored.createdAt),
        coins: (await wallet.balance(account)).coins,
        cosmetics: { owned: await wallet.bought(account.id), equipped: account.equippedIds },
        ledger: ledgerOf(account.id),
        rating: await ratingData(db, account.id),
        tableTalk: await talkData(db, account.id),
        matches: playedBy(account.id),
        ...writtenHunts(db, account.id),
      };
    },
    erase: ({ id: playerId, email }, leaving = "vanish") =>
      matches.transaction(async (writer, tx) => {
        const leaveMatches = async (): Promise<void> => {
          for (const { id } of await runningOf(tx, playerId)) await writer.play(id, { type: leaving, playerId });
        };
        // Matches are locked before the player, as they are when one ends, so that the two cannot deadlock.
        await leaveMatches();
        // The lock keeps the player from being seated again, and the second pass finds a seat taken just before it.
        await tx.select({ id: players.id }).from(players).where(eq(players.id, playerId)).for("update");
        await leaveMatches();
        if (email) await tx.delete(mailedCodes).where(eq(mailedCodes.address, email));
        await tx.delete(hiddenFleets).where(isDraftOf(playerId));
        await tx.delete(players).where(eq(players.id, playerId));
      }),
  };
}

function written({ id, kind, match, seats: seatStates }: OnlineView, createdAt: number): object {
  const { viewer, rules, phase, result, seas, moves } = match;
  return {
    id,
    kind,
    createdAt: timeText(createdAt),
    rules,
    seat: viewer,
    seats: seatStates.map(({ identity }) => identity),
    phase,
    result,
    fleets: seas.map((sea) => (sea.shown === "chart" ? null : fleetText(sea.fleet))),
    moves: moves.map(({ seat, shots, at, author }) => ({
      seat,
      at: timeText(at),
      author,
      shots: shots.map(({ cell, outcome }) => ({ cell: cellName(cell, rules.size), outcome })),
    })),
  };
}
