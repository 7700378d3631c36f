import { integer, pgTable, text, timestamp } from "drizzle-orm/pg-core";

/** The buckets of the shared limits. `points` is a bucket's `used`, and `expire` its `fullAt`. */
export const rateLimits = pgTable("rate_limits", {
  key: text("key").primaryKey(),
  points: integer("points").notNull(),
  expire: timestamp("expire", { withTimezone: true }),
});
