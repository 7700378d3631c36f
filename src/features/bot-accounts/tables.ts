import { pgTable, text } from "drizzle-orm/pg-core";
import { players } from "../accounts/index.ts";

export const botTokens = pgTable("bot_tokens", {
  botId: text("bot_id")
    .primaryKey()
    .references(() => players.id, { onDelete: "cascade" }),
  /** The hash of the token, so that a copy of the database lets nobody in. */
  hash: text("hash").notNull().unique(),
});
