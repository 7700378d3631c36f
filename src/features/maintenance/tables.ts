import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";

export type FailureKind = "mail" | "backup" | "no-room-for-backup";

/** How often something failed on one day. The log has the details. */
export const failures = pgTable(
  "failures",
  {
    kind: text("kind").$type<FailureKind>().notNull(),
    day: integer("day").notNull(),
    count: integer("count").notNull(),
    lastAt: instant("last_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.day] })],
);
