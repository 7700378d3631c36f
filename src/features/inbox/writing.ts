import { and, eq, inArray } from "drizzle-orm";
import { opponentOf, SEATS, type Seat } from "../../engine/match/seat.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Events } from "../../platform/events/events.ts";
import { topic } from "../../platform/events/topic.ts";
import type { ChallengeStep } from "../hunts/index.ts";
import { type ChangeStep, isDaily, type OnlineMatch, playerIdAt, viewerOf, waitsFor } from "../matches/index.ts";
import { type ItemKind, inboxItems } from "./tables.ts";

export interface Arrival {
  readonly playerId: string;
  readonly subject: string;
  readonly kind: ItemKind;
}

/** Stored with each item that comes into an inbox. */
export const ITEM_ARRIVED = topic<Arrival>("item-arrived");

/** Items are written with the changes that cause them, so the very next page is up to date. */
export interface InboxWriter {
  add(tx: Db, item: Arrival & { readonly otherId?: string }): Promise<void>;
  /** Takes out the invitations and rematch offers that the player has from another. */
  dropOffers(tx: Db, playerId: string, otherId: string): Promise<unknown>;
  /** Adds the rematch offer that waited behind a result, now that the result has gone. It sends no push. */
  revealOffer(db: Db, playerId: string, online: OnlineMatch): Promise<void>;
  readonly onMatchChange: ChangeStep;
  readonly onChallengeShot: ChallengeStep;
}

interface Parts {
  readonly events: Events;
  readonly clock: Clock;
  /** Whether a player has removed or blocked another, and so wants to hear nothing from them. */
  readonly shuns: (db: Db, playerId: string, otherId: string) => Promise<boolean>;
}

export function createInboxWriter({ events, clock, shuns }: Parts): InboxWriter {
  const add: InboxWriter["add"] = async (tx, { otherId = null, ...arrival }) => {
    const row = { ...arrival, otherId, at: clock.now() };
    await tx
      .insert(inboxItems)
      .values(row)
      .onConflictDoUpdate({ target: [inboxItems.playerId, inboxItems.subject], set: row });
    await events.prepare(ITEM_ARRIVED, arrival)?.(tx);
  };

  async function replace(tx: Db, before: OnlineMatch | undefined, online: OnlineMatch, seat: Seat): Promise<void> {
    const [playerId, otherId] = [playerIdAt(online, seat), playerIdAt(online, opponentOf(seat))];
    if (playerId === undefined) return;
    const kind = itemAt(online, seat);
    if (kind === "rematch" && otherId !== undefined && (await shuns(tx, playerId, otherId))) return;
    const isOwn = and(eq(inboxItems.playerId, playerId), eq(inboxItems.subject, online.id));
    // A result comes once, and stays until it is seen. A rematch offer waits behind it.
    const isAfterResult = before?.match.result && kind !== undefined;
    if (isAfterResult && (await tx.$count(inboxItems, and(isOwn, eq(inboxItems.kind, "result")))) > 0) return;
    if (kind && (kind !== "result" || !isAfterResult)) await add(tx, { playerId, subject: online.id, kind, otherId });
    else await tx.delete(inboxItems).where(isOwn);
  }

  return {
    add,
    dropOffers: (tx, playerId, otherId) =>
      tx
        .delete(inboxItems)
        .where(
          and(
            eq(inboxItems.playerId, playerId),
            eq(inboxItems.otherId, otherId),
            inArray(inboxItems.kind, ["rematch", "invitation"]),
          ),
        ),
    async revealOffer(db, playerId, online) {
      const seat = viewerOf(online, playerId);
      const otherId =
        seat !== "spectator" && itemAt(online, seat) === "rematch" && playerIdAt(online, opponentOf(seat));
      if (!otherId || (await shuns(db, playerId, otherId))) return;
      const row = { playerId, subject: online.id, kind: "rematch", otherId, at: clock.now() } as const;
      await db.insert(inboxItems).values(row).onConflictDoNothing();
    },
    onMatchChange(before, after) {
      const changed = SEATS.filter(
        (seat) => itemAt(after, seat) !== (before && itemAt(before, seat)) || isNewTurn(before, after, seat),
      );
      const isAnswered =
        after.kind === "invitation" && before?.match.phase === "waiting" && after.match.phase !== "waiting";
      if (changed.length === 0 && !isAnswered) return undefined;
      return async (tx) => {
        if (isAnswered) await tx.delete(inboxItems).where(eq(inboxItems.subject, after.id));
        for (const seat of changed) await replace(tx, before, after, seat);
      };
    },
    async onChallengeShot(tx, { senderId, hunterId, challengeId, over }) {
      if (over && !(await shuns(tx, senderId, hunterId)))
        await add(tx, { playerId: senderId, subject: challengeId, kind: "challenge", otherId: hunterId });
    },
  };
}

/** The kind of item that this match should have in a seat's inbox. Only a daily match has items for turns. */
function itemAt(online: OnlineMatch, seat: Seat): ItemKind | undefined {
  const { terms, match, flags, nextId, startedAt } = online;
  const isBetweenPeople = SEATS.every((each) => playerIdAt(online, each) !== undefined);
  if (!match.result) {
    if (waitsFor(online, seat)) return "turn";
    // Whoever has just joined a room is about to open it, and needs no item.
    const mayBeAway = seat === 0 || online.kind === "rematch" || terms.refereed;
    return isBetweenPeople && startedAt === null && mayBeAway ? "start" : undefined;
  }
  if (nextId !== null || flags[seat].offersRematch) return undefined;
  if (isBetweenPeople && flags[opponentOf(seat)].offersRematch && !flags[opponentOf(seat)].withdrew) return "rematch";
  return isDaily(terms) && startedAt !== null ? "result" : undefined;
}

/** When the placing clock runs out, the same player may go straight on to a turn with a new deadline. */
function isNewTurn(before: OnlineMatch | undefined, after: OnlineMatch, seat: Seat): boolean {
  return before?.match.phase === "placing" && after.match.phase === "battle" && waitsFor(after, seat);
}
