import { pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import type { CaptainId } from "../../bots/bot.ts";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";

/** One row for each star that a player holds. */
export const stars = pgTable(
  "stars",
  {
    playerId: playerColumn("player_id").notNull(),
    captain: text("captain").$type<CaptainId>().notNull(),
    /** 0 is for the win, and 1 and 2 are for the goals. */
    star: smallint("star").notNull(),
    earnedAt: instant("earned_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.captain, table.star] })],
);
