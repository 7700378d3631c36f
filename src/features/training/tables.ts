import { pgTable } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";

/** When a player last told the Admiral to forget them. */
export const forgettings = pgTable("forgettings", {
  playerId: playerColumn("player_id").primaryKey(),
  at: instant("at").notNull(),
});
