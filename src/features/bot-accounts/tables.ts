import { pgTable, text } from "drizzle-orm/pg-core";
import { playerColumn } from "../accounts/index.ts";

export const botTokens = pgTable("bot_tokens", {
  botId: playerColumn("bot_id").primaryKey(),
  /** The hash of the token, so that a copy of the database lets nobody in. */
  hash: text("hash").notNull().unique(),
});
