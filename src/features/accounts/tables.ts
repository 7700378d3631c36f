import { index, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/columns.ts";

export const players = pgTable("players", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  /** The hash of the one-time ticket in the form that made this guest. */
  ticket: text("ticket").unique(),
  createdAt: instant("created_at").notNull(),
});

export const sessions = pgTable(
  "sessions",
  {
    /** The hash of the token, so that a copy of the database signs nobody in. */
    id: text("id").primaryKey(),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [index("sessions_player").on(table.playerId)],
);
