import { sql } from "drizzle-orm";
import { bigint, boolean, index, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn, players } from "../accounts/index.ts";
import { matches } from "../matches/index.ts";

export const REPORT_REASONS = ["name", "cheating", "stalling"] as const;

export type ReportReason = (typeof REPORT_REASONS)[number];

export const reports = pgTable(
  "reports",
  {
    number: bigint("number", { mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    reporterId: text("reporter_id").references(() => players.id, { onDelete: "set null" }),
    playerId: playerColumn("player_id").notNull(),
    reason: text("reason").$type<ReportReason>().notNull(),
    /** The name that the reporter saw, which the player could otherwise change before anyone looks. */
    name: text("name").notNull(),
    matchId: text("match_id").references(() => matches.id, { onDelete: "set null" }),
    at: instant("at").notNull(),
    open: boolean("open").notNull().default(true),
  },
  (table) => [
    uniqueIndex("reports_once").on(table.playerId, table.reporterId, table.reason).where(sql`open`),
    index("reports_player").on(table.playerId),
    index("reports_reporter").on(table.reporterId),
    index("reports_match").on(table.matchId),
  ],
);
