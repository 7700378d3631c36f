import { and, eq, type SQL, sql } from "drizzle-orm";
import { SEATS } from "../../engine/match/seat.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { hasBlocked } from "../blocks/index.ts";
import type { ChallengeStep } from "../hunts/index.ts";
import { type ChangeStep, playerIdAt, programSeats } from "../matches/index.ts";
import { friendships, type Listing } from "./tables.ts";

const PAIR = [friendships.playerId, friendships.friendId];

function isEntry(playerId: string, friendId: string): SQL | undefined {
  return and(eq(friendships.playerId, playerId), eq(friendships.friendId, friendId));
}

export async function listingOf(db: Db, playerId: string, friendId: string): Promise<Listing | undefined> {
  const [row] = await db.select({ listing: friendships.listing }).from(friendships).where(isEntry(playerId, friendId));
  return row?.listing;
}

/** Whether the player wants to hear nothing from another. */
export async function shuns(db: Db, playerId: string, otherId: string): Promise<boolean> {
  return (await listingOf(db, playerId, otherId)) === "removed" || hasBlocked(db, playerId, otherId);
}

/** Stores the player's own choice, which replaces any earlier entry. */
export async function setListing(db: Db, row: typeof friendships.$inferInsert): Promise<void> {
  await db.insert(friendships).values(row).onConflictDoUpdate({ target: PAIR, set: row });
}

/** Lists two people for each other once they sit at a match that they arranged. It does not undo a removal. */
export const listOpponents: ChangeStep = (before, after) => {
  if (before?.seatStates[1] || after.kind === "quick" || after.terms.refereed || programSeats(after).length > 0)
    return undefined;
  // The rows are written in one order, so that two matches of one pair cannot deadlock.
  const [one, other] = SEATS.flatMap((seat) => playerIdAt(after, seat) ?? []).sort();
  if (one === undefined || other === undefined) return undefined;
  const met = { listing: "listed", metAt: after.seatStates[1]?.seenAt ?? after.createdAt } as const;
  return async (tx) => {
    await tx
      .insert(friendships)
      .values([
        { playerId: one, friendId: other, ...met },
        { playerId: other, friendId: one, ...met },
      ])
      .onConflictDoUpdate({ target: PAIR, set: met, setWhere: sql`${friendships.listing} <> 'removed'` });
  };
};

export function listSenders(clock: Clock): ChallengeStep {
  return async (tx, { hunterId, senderId }) => {
    await tx
      .insert(friendships)
      .values({ playerId: hunterId, friendId: senderId, listing: "hunted", metAt: clock.now() })
      .onConflictDoNothing();
  };
}
