import { pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { players } from "../accounts/index.ts";

/** When a player last told the Admiral to forget them. */
export const forgettings = pgTable("forgettings", {
  playerId: text("player_id")
    .primaryKey()
    .references(() => players.id, { onDelete: "cascade" }),
  at: instant("at").notNull(),
});
