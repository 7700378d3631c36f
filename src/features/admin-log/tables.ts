import { bigint, pgTable, smallint, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";

export type ActionName =
  | "sign-in"
  | "reset-name"
  | "suspend"
  | "take-off-ladder"
  | "delete"
  | `undo-${"name" | "suspension" | "ladder"}`
  | "close-reports"
  | "announce"
  | "stop-new-matches"
  | "allow-new-matches"
  | "change-words"
  | "change-texts"
  | "test-mail";

/** A trigger refuses every change and removal. It holds no typed text, so it keeps no name of a deleted player. */
export const adminLog = pgTable("admin_log", {
  number: bigint("number", { mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
  at: instant("at").notNull(),
  action: text("action").$type<ActionName>().notNull(),
  /** The key of the player's profile, if the action was about a player. */
  subject: text("subject"),
  /** The length of a suspension. */
  days: smallint("days"),
});
