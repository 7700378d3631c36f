import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn, sessions } from "../accounts/index.ts";

/** One row, holding the key pair by which push services know this server. */
export const pushKeys = pgTable(
  "push_keys",
  {
    id: boolean("id").primaryKey().default(true),
    publicKey: text("public_key").notNull(),
    privateKey: text("private_key").notNull(),
  },
  (table) => [check("push_keys_one_row", sql`${table.id}`)],
);

/** A browser's subscription belongs to its session, so it goes when that browser signs out. */
export const subscriptions = pgTable(
  "push_subscriptions",
  {
    sessionId: text("session_id")
      .primaryKey()
      .references(() => sessions.id, { onDelete: "cascade" }),
    playerId: playerColumn("player_id").notNull(),
    endpoint: text("endpoint").notNull().unique(),
    p256dh: text("p256dh").notNull(),
    auth: text("auth").notNull(),
    language: text("language").notNull(),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [index("push_subscriptions_player").on(table.playerId)],
);

/** The pushes that have yet to be sent. What one says is read from the inbox when it is sent. */
export const pushes = pgTable(
  "pushes",
  {
    sessionId: text("session_id")
      .notNull()
      .references(() => subscriptions.sessionId, { onDelete: "cascade" }),
    subject: text("subject").notNull(),
    /** Whether it is the warning that a turn has two hours left. */
    reminder: boolean("reminder").notNull(),
    failures: smallint("failures").notNull(),
    dueAt: instant("due_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.sessionId, table.subject, table.reminder] }),
    index("pushes_due").on(table.dueAt),
  ],
);
