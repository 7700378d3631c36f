import { pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";

export const adminSessions = pgTable("admin_sessions", {
  /** The hash of the cookie's token together with ADMIN_TOKEN, so that changing that signs everyone out. */
  id: text("id").primaryKey(),
  expiresAt: instant("expires_at").notNull(),
});
