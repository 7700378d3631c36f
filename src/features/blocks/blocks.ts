import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { opponentOf, SEATS } from "../../engine/match/seat.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { timeText } from "../../platform/time.ts";
import { type DataRegistry, playerColumns, players, publicName } from "../accounts/index.ts";
import type { Matches } from "../matches/index.ts";
import { blocks } from "./tables.ts";

/** Beyond this many blocks, a player's oldest is deleted. */
const MOST_BLOCKS = 500;

type Id = string | PgColumn | SQL;

export interface Block {
  readonly number: number;
  readonly name: string;
  readonly isBot: boolean;
  readonly at: number;
}

/** Nothing tells a player that they have been blocked. */
export interface Blocks {
  add(playerId: string, other: { readonly id: string; readonly alias?: string }): Promise<void>;
  remove(playerId: string, number: number): Promise<void>;
  /** The number of the player's block of another, if there is one. */
  find(playerId: string, otherId: string): Promise<number | undefined>;
  /** Hides the rematch offer of a seat whose opponent has blocked them. */
  hideOffers(matchId: string): Promise<void>;
  /** The newest come first. */
  listOf(playerId: string): Promise<Block[]>;
}

export function blocking(playerId: Id, otherId: Id): SQL<boolean> {
  return sql`exists (select from ${blocks} b where b.player_id = ${playerId} and b.blocked_id = ${otherId})`;
}

export async function hasBlocked(db: Db, playerId: string, otherId: string): Promise<boolean> {
  return (await db.$count(blocks, isBlock(playerId, otherId))) > 0;
}

function isBlock(playerId: string, otherId: string): SQL | undefined {
  return and(eq(blocks.playerId, playerId), eq(blocks.blockedId, otherId));
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly matches: Pick<Matches, "load" | "play">;
  readonly accountData: DataRegistry;
  /** Runs in the transaction of a new block, to take back what the blocked player has sent. */
  readonly onBlock: (tx: Db, playerId: string, blockedId: string) => Promise<unknown>;
}

export function createBlocks({ db, clock, matches, accountData, onBlock }: Parts): Blocks {
  const listOf: Blocks["listOf"] = (playerId) =>
    db
      .select({
        number: blocks.number,
        name: sql<string>`coalesce(${blocks.alias}, ${publicName})`,
        isBot: playerColumns.isBot,
        at: blocks.at,
      })
      .from(blocks)
      .innerJoin(players, eq(players.id, blocks.blockedId))
      .where(eq(blocks.playerId, playerId))
      .orderBy(desc(blocks.number));

  accountData.register("blocks", {
    tables: [blocks],
    export: async (_, { id }) => ({ blocked: (await listOf(id)).map(({ name, at }) => ({ name, at: timeText(at) })) }),
  });

  return {
    listOf,
    add: (playerId, { id: blockedId, alias }) =>
      db.transaction(async (tx) => {
        await tx.insert(blocks).values({ playerId, blockedId, alias, at: clock.now() }).onConflictDoNothing();
        await tx.delete(blocks).where(sql`number in (
          select number from ${blocks} where player_id = ${playerId} order by number desc offset ${MOST_BLOCKS})`);
        await onBlock(tx, playerId, blockedId);
      }),
    async hideOffers(matchId) {
      const online = await matches.load(matchId);
      for (const seat of SEATS) {
        const [own, other] = [seat, opponentOf(seat)].map((each) => online?.seatStates[each]?.occupant);
        if (own?.kind !== "player" || other?.kind !== "player" || online?.flags[seat].blocked) continue;
        if (await hasBlocked(db, other.id, own.id))
          await matches.play(matchId, { type: "flag", seat, flags: { blocked: true } });
      }
    },
    async remove(playerId, number) {
      await db.delete(blocks).where(and(eq(blocks.playerId, playerId), eq(blocks.number, number)));
    },
    async find(playerId, otherId) {
      const [row] = await db.select().from(blocks).where(isBlock(playerId, otherId));
      // A block that was made under a tournament's name must not show whose profile that name belongs to.
      return row?.alias === null ? row.number : undefined;
    },
  };
}
