import { pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";
import type { MedalId } from "./conditions.ts";

/** Holding a medal is also what makes a player the owner of its prize. */
export const medals = pgTable(
  "medals",
  {
    playerId: playerColumn("player_id").notNull(),
    medal: text("medal").$type<MedalId>().notNull(),
    earnedAt: instant("earned_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.medal] })],
);
