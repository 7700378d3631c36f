import { and, desc, eq, ne, not, notExists, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { opponentOf } from "../../engine/match/seat.ts";
import type { Clock } from "../../platform/clock.ts";
import { isAmong } from "../../platform/db/columns.ts";
import type { Db } from "../../platform/db/database.ts";
import {
  crestOfProfile,
  type EquippedIds,
  hasProfileKey,
  isSuspendedAt,
  playerColumns,
  players,
  profileKey,
} from "../accounts/index.ts";
import { blocking } from "../blocks/index.ts";
import type { InboxWriter } from "../inbox/index.ts";
import type { WithLobbyLock } from "../lobby/index.ts";
import { type OnlineMatch, playerIdAt, programSeats, viewerOf } from "../matches/index.ts";
import type { Aims } from "../reviews/index.ts";
import { closeInvitation, involving, openInvitations } from "./invitations.ts";
import { listingOf, setListing } from "./listing.ts";
import { type Rivalry, rivalryOf, type Score, scoreAgainst } from "./rivalry.ts";
import { friendships, type invitations, type Listing } from "./tables.ts";

const PAGE_LENGTH = 30;
const MOST_HUNTERS = 10;

/** Another player, as someone who knows them sees them. It holds no id. */
export interface Friend {
  readonly key: string;
  readonly name: string;
  readonly crest: number;
  readonly equippedIds: EquippedIds;
  readonly score: Score;
  /** It is undefined for someone who has invited or hunted the player, and whom they have yet to list. */
  readonly listing: Listing | undefined;
  readonly isSuspended: boolean;
  readonly invitation: { readonly matchId: string; readonly sent: boolean } | undefined;
}

export interface FriendList {
  /** Those met most recently come first. */
  readonly friends: readonly Friend[];
  readonly hasMore: boolean;
  /** Those who have invited the player or hunted their challenge, and are not on the list. */
  readonly seekers: readonly Friend[];
}

export interface Friends {
  /** Pages are numbered from 0. */
  listOf(playerId: string, page: number): Promise<FriendList>;
  /** Finds a player by their profile's key, but only if one has listed or invited the other. */
  find(playerId: string, key: string): Promise<{ id: string; friend: Friend } | undefined>;
  rivalry(playerId: string, friendId: string): Promise<Rivalry>;
  add(playerId: string, friendId: string): Promise<void>;
  /** Lists the player's opponent in a finished match, and returns their id. */
  addOpponent(playerId: string, online: OnlineMatch): Promise<string | undefined>;
  /** Also closes any invitation between the two. */
  remove(playerId: string, friendId: string): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly withLobbyLock: WithLobbyLock;
  readonly inbox: InboxWriter;
  readonly aims: Aims;
  readonly clock: Clock;
}

type Invitation = typeof invitations.$inferSelect;

export function createFriends({ db, withLobbyLock, inbox, aims, clock }: Parts): Friends {
  /** Reads the players that meet a condition, with what this player knows of each. */
  async function read(
    playerId: string,
    which: SQL | undefined,
    open: readonly Invitation[],
  ): Promise<Map<string, Friend>> {
    const rows = await db
      .select({
        ...playerColumns,
        key: profileKey,
        score: scoreAgainst(playerId, players.id),
        listing: friendships.listing,
        isSuspended: isSuspendedAt(clock.now()),
      })
      .from(players)
      .leftJoin(friendships, and(eq(friendships.playerId, playerId), eq(friendships.friendId, players.id)))
      .where(which);
    return new Map(
      rows.map(({ id, listing, ...row }) => {
        const found = open.find(({ fromId, toId }) => fromId === id || toId === id);
        const invitation = found && { matchId: found.matchId, sent: found.fromId === playerId };
        return [id, { ...row, crest: crestOfProfile(row.key), listing: listing ?? undefined, invitation }];
      }),
    );
  }

  async function huntersOf(playerId: string): Promise<string[]> {
    const own = alias(friendships, "own");
    const isKnown = and(eq(own.playerId, playerId), eq(own.friendId, friendships.playerId));
    const rows = await db
      .select({ id: friendships.playerId })
      .from(friendships)
      .where(
        and(
          eq(friendships.friendId, playerId),
          eq(friendships.listing, "hunted"),
          not(blocking(playerId, friendships.playerId)),
          notExists(db.select().from(own).where(isKnown)),
        ),
      )
      .orderBy(desc(friendships.metAt))
      .limit(MOST_HUNTERS);
    return rows.map(({ id }) => id);
  }

  const list = (playerId: string, friendId: string, listing: Listing): Promise<void> =>
    setListing(db, { playerId, friendId, listing, metAt: clock.now() });

  return {
    async listOf(playerId, page) {
      const rows = await db
        .select({ id: friendships.friendId })
        .from(friendships)
        .where(
          and(
            eq(friendships.playerId, playerId),
            ne(friendships.listing, "removed"),
            not(blocking(playerId, friendships.friendId)),
          ),
        )
        .orderBy(desc(friendships.metAt), friendships.friendId)
        .offset(page * PAGE_LENGTH)
        .limit(PAGE_LENGTH + 1);
      const listed = rows.slice(0, PAGE_LENGTH).map(({ id }) => id);
      const open = await openInvitations(db, involving(playerId));
      const inviters = open.filter(({ toId }) => toId === playerId).map(({ fromId }) => fromId);
      const seekers = page === 0 ? [...new Set([...inviters, ...(await huntersOf(playerId))])] : [];
      const known = await read(playerId, isAmong(players.id, [...listed, ...seekers]), open);
      const inOrder = (ids: readonly string[]): Friend[] => ids.flatMap((id) => known.get(id) ?? []);
      return {
        friends: inOrder(listed),
        hasMore: rows.length > PAGE_LENGTH,
        seekers: inOrder(seekers.filter((id) => !listed.includes(id))),
      };
    },
    async find(playerId, key) {
      const open = await openInvitations(db, involving(playerId));
      const [[id, friend] = []] = await read(playerId, and(hasProfileKey(key), ne(players.id, playerId)), open);
      if (!id || !friend) return undefined;
      const areAcquainted = friend.listing ?? friend.invitation ?? (await listingOf(db, id, playerId));
      return areAcquainted ? { id, friend } : undefined;
    },
    rivalry: (playerId, friendId) => rivalryOf(db, aims, playerId, friendId),
    // Adding someone who has not listed the player must not be a way to reach them.
    add: async (playerId, friendId) =>
      list(playerId, friendId, (await listingOf(db, friendId, playerId)) === undefined ? "hunted" : "listed"),
    async addOpponent(playerId, online) {
      const seat = viewerOf(online, playerId);
      const friendId =
        seat === "spectator" || !online.match.result || online.terms.refereed || programSeats(online).length > 0
          ? undefined
          : playerIdAt(online, opponentOf(seat));
      if (friendId !== undefined) await list(playerId, friendId, "listed");
      return friendId;
    },
    remove: (playerId, friendId) =>
      withLobbyLock(async (writer, tx) => {
        await setListing(tx, { playerId, friendId, listing: "removed", metAt: clock.now() });
        await inbox.dropOffers(tx, playerId, friendId);
        for (const open of await openInvitations(tx, involving(playerId))) {
          if (open.fromId === friendId || open.toId === friendId) await closeInvitation(writer, open, false);
        }
      }),
  };
}
