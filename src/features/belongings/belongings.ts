import { and, eq, exists, ne } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { cellName } from "../../engine/cell.ts";
import { fleetText } from "../../engine/ship.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/database.ts";
import { timeText } from "../../platform/time.ts";
import type { Account } from "../accounts/player.ts";
import { mailedCodes, players } from "../accounts/tables.ts";
import { isDraftOf } from "../hunts/challenges.ts";
import { hiddenFleets } from "../hunts/tables.ts";
import type { Matches } from "../matches/matches.ts";
import { viewerOf } from "../matches/online-match.ts";
import { type OnlineView, onlineViewFor } from "../matches/online-view.ts";
import { isRunning, matches as matchRows, seats } from "../matches/tables.ts";
import { ratingData } from "../ratings/download.ts";
import { talkData } from "../talk/download.ts";
import type { Wallet } from "../wallet/wallet.ts";
import { type HuntTally, tallyHunts, writtenHunts } from "./hunts.ts";

/** What a player would lose with their account. */
export interface Tally extends HuntTally {
  readonly coins: number;
  readonly cosmetics: number;
  readonly matches: number;
}

/** All that is kept about one player, across the other features. */
export interface Belongings {
  tally(account: Account): Promise<Tally>;
  /** A match in it holds only what the player may know of it. */
  download(account: Account): Promise<object>;
  /** Leaves running matches, then deletes the player. Others keep those matches, and the challenges sent to them. */
  erase(account: Account): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly matches: Matches;
  readonly wallet: Wallet;
}

const EVERY_ENTRY = 2 ** 31 - 1;

export function createBelongings({ db, clock, matches, wallet }: Parts): Belongings {
  const matchesOf = (tx: Db, playerId: string, running: boolean): Promise<{ id: string }[]> =>
    tx
      .select({ id: matchRows.id })
      .from(matchRows)
      .innerJoin(seats, eq(seats.matchId, matchRows.id))
      .where(and(eq(seats.playerId, playerId), running ? isRunning : undefined))
      .orderBy(matchRows.createdAt);

  return {
    async tally(account) {
      const other = alias(seats, "other");
      const opponent = db
        .select()
        .from(other)
        .where(and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat)));
      return {
        coins: (await wallet.purse(account)).coins,
        cosmetics: (await wallet.bought(account.id)).length,
        // A table or a room that nobody joined is no loss.
        matches: await db.$count(seats, and(eq(seats.playerId, account.id), exists(opponent))),
        ...(await tallyHunts(db, account.id)),
      };
    },
    async download(account) {
      const played: object[] = [];
      for (const { id } of await matchesOf(db, account.id, false)) {
        const online = await matches.load(id);
        if (online)
          played.push(written(onlineViewFor(online, viewerOf(online, account.id), clock.now()), online.createdAt));
      }
      const [stored] = await db
        .select({ createdAt: players.createdAt })
        .from(players)
        .where(eq(players.id, account.id));
      const entries = (await wallet.history(account.id, EVERY_ENTRY)).reverse();
      return {
        format: 1,
        name: account.name,
        email: account.email,
        timeZone: account.zone,
        createdAt: stored && timeText(stored.createdAt),
        coins: entries.at(-1)?.balance ?? 0,
        cosmetics: { owned: await wallet.bought(account.id), equipped: account.outfit },
        ledger: entries.map((entry) => ({ ...entry, at: timeText(entry.at) })),
        rating: await ratingData(db, account.id),
        tableTalk: await talkData(db, account.id),
        matches: played,
        ...(await writtenHunts(db, account.id)),
      };
    },
    erase: ({ id: playerId, email }) =>
      matches.together(async (writer, tx) => {
        for (const { id } of await matchesOf(tx, playerId, true)) await writer.play(id, { type: "vanish", playerId });
        if (email) await tx.delete(mailedCodes).where(eq(mailedCodes.address, email));
        await tx.delete(hiddenFleets).where(isDraftOf(playerId));
        await tx.delete(players).where(eq(players.id, playerId));
      }),
  };
}

function written({ id, kind, match, seats: sitters }: OnlineView, createdAt: number): object {
  const { viewer, rules, phase, result, seas, moves } = match;
  return {
    id,
    kind,
    createdAt: timeText(createdAt),
    rules,
    seat: viewer,
    seats: sitters.map(({ identity }) => identity),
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
