import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";
import { matches } from "../matches/index.ts";

/** Each player's running daily matches, so that counting them reads none of their finished ones. */
export const dailySeats = pgTable(
  "daily_seats",
  {
    playerId: playerColumn("player_id").notNull(),
    matchId: text("match_id")
      .notNull()
      .references(() => matches.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.matchId] }), index("daily_seats_match").on(table.matchId)],
);

/** The players who have been told that their daily matches would be lost with their cookie. */
export const cookieWarnings = pgTable("cookie_warnings", {
  playerId: playerColumn("player_id").primaryKey(),
  at: instant("at").notNull(),
});
