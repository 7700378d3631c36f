import { bigint, boolean, index, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";
import type { TournamentName } from "../tournaments/index.ts";

export type SanctionKind = "name" | "suspension" | "ladder";

/** The names that a reset took away, and the one that it gave. */
export interface Reset {
  readonly name: string;
  readonly entries: readonly TournamentName[];
  /** The tournaments that the player hosts. */
  readonly titles: readonly TournamentName[];
  readonly given: string;
}

export const sanctions = pgTable(
  "sanctions",
  {
    number: bigint("number", { mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    playerId: playerColumn("player_id").notNull(),
    kind: text("kind").$type<SanctionKind>().notNull(),
    /** In the operator's words, which the player is shown. */
    reason: text("reason").notNull(),
    at: instant("at").notNull(),
    until: instant("until"),
    reset: jsonb("reset").$type<Reset>(),
    undone: boolean("undone").notNull().default(false),
    /** Whether the player has dismissed its notice. */
    seen: boolean("seen").notNull().default(false),
  },
  (table) => [index("sanctions_player").on(table.playerId)],
);

/** Tells the browsers of a player whom the operator deleted why they were signed out. */
export const deletionNotices = pgTable("deletion_notices", {
  sessionId: text("session_id").primaryKey(),
  reason: text("reason").notNull(),
  at: instant("at").notNull(),
});
