import { bigint, index, pgTable, text, unique } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";

export const blocks = pgTable(
  "blocks",
  {
    number: bigint("number", { mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    playerId: playerColumn("player_id").notNull(),
    blockedId: playerColumn("blocked_id").notNull(),
    /** The name that the blocked player went by in a tournament. It is listed in place of their account's. */
    alias: text("alias"),
    at: instant("at").notNull(),
  },
  (table) => [unique("blocks_once").on(table.playerId, table.blockedId), index("blocks_blocked").on(table.blockedId)],
);
