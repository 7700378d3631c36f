import { index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";
import { matches } from "../matches/index.ts";
import type { Phrase } from "./phrases.ts";

/** The last thing that each player has said in a match. */
export const remarks = pgTable(
  "remarks",
  {
    matchId: text("match_id")
      .notNull()
      .references(() => matches.id, { onDelete: "cascade" }),
    playerId: playerColumn("player_id").notNull(),
    phrase: text("phrase").$type<Phrase>().notNull(),
    /** Counts what the player has said in this match, so that a phrase said twice is seen twice. */
    number: integer("number").notNull(),
    saidAt: instant("said_at").notNull(),
    /** Nothing reads this column. It stays because the first release stored it, and it may not be null. */
    restedAt: instant("rested_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.playerId] }), index("remarks_player").on(table.playerId)],
);

/** The players who want to be shown no table talk. */
export const mutes = pgTable("mutes", {
  playerId: playerColumn("player_id").primaryKey(),
});
