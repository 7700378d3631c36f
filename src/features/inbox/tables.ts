import { bigint, index, pgTable, text, unique } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn, players } from "../accounts/index.ts";

/** `start` is a full match whose clocks wait for the player to come. */
export type ItemKind = "turn" | "start" | "invitation" | "rematch" | "result" | "declined" | "expired" | "challenge";

/** What waits for each player. A row is deleted when it has been dealt with. */
export const inboxItems = pgTable(
  "inbox",
  {
    id: bigint("id", { mode: "number" }).primaryKey().generatedByDefaultAsIdentity(),
    playerId: playerColumn("player_id").notNull(),
    /** The id of a match, or of a challenge. */
    subject: text("subject").notNull(),
    kind: text("kind").$type<ItemKind>().notNull(),
    /** The player that it comes from, if there is one. */
    otherId: text("other_id").references(() => players.id, { onDelete: "set null" }),
    at: instant("at").notNull(),
  },
  (table) => [
    unique("inbox_one_each").on(table.playerId, table.subject),
    index("inbox_subject").on(table.subject),
    index("inbox_other").on(table.otherId),
  ],
);
