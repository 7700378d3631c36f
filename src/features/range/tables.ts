import { bigint, boolean, index, integer, jsonb, pgTable, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";
import type { HuntRecord } from "./run.ts";

export const runs = pgTable(
  "runs",
  {
    id: text("id").primaryKey(),
    /** Rises in the order in which runs start. */
    number: bigint("number", { mode: "number" }).generatedByDefaultAsIdentity(),
    botId: playerColumn("bot_id").notNull(),
    noTouch: boolean("no_touch").notNull(),
    practice: boolean("practice").notNull(),
    /** From this moment the run takes no shots, and counts. Sinking the last fleet brings it forward. */
    closesAt: instant("closes_at").notNull(),
    /** The scores as they would stand if no more shots came, so a run that runs out of time needs no job to settle it. */
    scores: smallint("scores").array().notNull(),
    /** The sum of the scores, and of their squares. */
    total: integer("total").notNull(),
    squares: integer("squares").notNull(),
    /** Set once every fleet is sunk. */
    longest: jsonb("longest").$type<HuntRecord>(),
  },
  (table) => [index("runs_bot").on(table.botId, table.noTouch, table.number)],
);

/** A run's hidden fleets, one on each line. They are swept, with its moves, an hour after it closes. */
export const runFleets = pgTable("run_fleets", {
  runId: text("run_id")
    .primaryKey()
    .references(() => runs.id, { onDelete: "cascade" }),
  fleets: text("fleets").notNull(),
});

export const runMoves = pgTable(
  "run_moves",
  {
    runId: text("run_id")
      .notNull()
      .references(() => runFleets.runId, { onDelete: "cascade" }),
    number: smallint("number").notNull(),
    cells: smallint("cells").array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.number] })],
);
