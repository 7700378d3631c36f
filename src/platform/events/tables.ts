import { bigint, index, integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../db/columns.ts";

/** One row for each handler that has yet to handle an event. */
export const outbox = pgTable(
  "outbox",
  {
    id: bigint("id", { mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    /** The topic's name and the handler's, with a slash between. */
    handler: text("handler").notNull(),
    payload: jsonb("payload").notNull(),
    failures: integer("failures").notNull().default(0),
    dueAt: instant("due_at").notNull(),
  },
  (table) => [index("outbox_due").on(table.dueAt, table.id)],
);
