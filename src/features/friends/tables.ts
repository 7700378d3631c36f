import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";
import { matches } from "../matches/index.ts";

/** `hunted` lists the sender of a challenge, who cannot be invited until they list the hunter too. */
export type Listing = "listed" | "hunted" | "removed";

/** One player's entry for another. Each of a pair has their own. */
export const friendships = pgTable(
  "friendships",
  {
    playerId: playerColumn("player_id").notNull(),
    friendId: playerColumn("friend_id").notNull(),
    listing: text("listing").$type<Listing>().notNull(),
    /** When they last met, which orders the list. */
    metAt: instant("met_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.friendId] }),
    index("friendships_recent").on(table.playerId, table.metAt),
    index("friendships_friend").on(table.friendId, table.metAt),
  ],
);

/** An invitation is open while its match is waiting. Its row is kept a little longer, for the daily limit. */
export const invitations = pgTable(
  "invitations",
  {
    matchId: text("match_id")
      .primaryKey()
      .references(() => matches.id, { onDelete: "cascade" }),
    fromId: playerColumn("from_id").notNull(),
    toId: playerColumn("to_id").notNull(),
    sentAt: instant("sent_at").notNull(),
  },
  (table) => [
    index("invitations_from").on(table.fromId, table.toId, table.sentAt),
    index("invitations_to").on(table.toId),
  ],
);
