import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { players } from "../accounts/index.ts";
import { matches } from "../matches/index.ts";

/** Each player's running daily matches, so that counting them reads none of their finished ones. */
export const dailySeats = pgTable(
  "daily_seats",
  {
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    matchId: text("match_id")
      .notNull()
      .references(() => matches.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.matchId] }), index("daily_seats_match").on(table.matchId)],
);

/** The players who have been told that their daily matches would be lost with their cookie. */
export const cookieWarnings = pgTable("cookie_warnings", {
  playerId: text("player_id")
    .primaryKey()
    .references(() => players.id, { onDelete: "cascade" }),
  at: instant("at").notNull(),
});
