import { eq, lte } from "drizzle-orm";
import { deleteWhere } from "../../platform/db/sweeping.ts";
import { DAY_MS, timeText } from "../../platform/time.ts";
import { type DataRegistry, players, publicName } from "../accounts/index.ts";
import type { Matches } from "../matches/index.ts";
import { closeInvitationsTo, involving } from "./invitations.ts";
import { friendships, invitations } from "./tables.ts";

/** An invitation lasts a week at most, and outages can lengthen that. */
const INVITATIONS_KEPT_MS = 30 * DAY_MS;

export function registerFriendsData(accountData: DataRegistry, matches: Pick<Matches, "within">): void {
  accountData.register("friends", {
    tables: [friendships, invitations],
    async export(db, { id }) {
      const listed = await db
        .select({ name: publicName, listing: friendships.listing, metAt: friendships.metAt })
        .from(friendships)
        .innerJoin(players, eq(players.id, friendships.friendId))
        .where(eq(friendships.playerId, id))
        .orderBy(friendships.metAt);
      const invited = await db.select().from(invitations).where(involving(id)).orderBy(invitations.sentAt);
      return {
        friends: listed.map((row) => ({ ...row, metAt: timeText(row.metAt) })),
        invitations: invited.map(({ matchId, fromId, sentAt }) => ({
          match: matchId,
          sent: fromId === id,
          sentAt: timeText(sentAt),
        })),
      };
    },
    // The senders' open pages catch up by themselves.
    erase: (tx, { id }) => closeInvitationsTo(matches.within(tx), tx, id),
    sweeps: {
      invitations: (db, now) =>
        deleteWhere(db, invitations.matchId, lte(invitations.sentAt, now - INVITATIONS_KEPT_MS)),
    },
  });
}
