import { bigint, index, pgTable, text, unique } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { players } from "../accounts/index.ts";

export const blocks = pgTable(
  "blocks",
  {
    number: bigint("number", { mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    blockedId: text("blocked_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    /** The name that the blocked player went by in a tournament. It is listed in place of their account's. */
    alias: text("alias"),
    at: instant("at").notNull(),
  },
  (table) => [unique("blocks_once").on(table.playerId, table.blockedId), index("blocks_blocked").on(table.blockedId)],
);
