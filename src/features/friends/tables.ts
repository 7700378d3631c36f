import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { players } from "../accounts/index.ts";
import { matches } from "../matches/index.ts";

/** `hunted` lists the sender of a challenge, who cannot be invited until they list the hunter too. */
export type Listing = "listed" | "hunted" | "removed";

const playerId = (name: string) =>
  text(name)
    .notNull()
    .references(() => players.id, { onDelete: "cascade" });

/** One player's entry for another. Each of a pair has their own. */
export const friendships = pgTable(
  "friendships",
  {
    playerId: playerId("player_id"),
    friendId: playerId("friend_id"),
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
    fromId: playerId("from_id"),
    toId: playerId("to_id"),
    sentAt: instant("sent_at").notNull(),
  },
  (table) => [
    index("invitations_from").on(table.fromId, table.toId, table.sentAt),
    index("invitations_to").on(table.toId),
  ],
);
