import { sql } from "drizzle-orm";
import { boolean, index, jsonb, pgTable, primaryKey, real, smallint, text, uniqueIndex } from "drizzle-orm/pg-core";
import type { StoredRules } from "../../engine/variants/stored-rules.ts";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn, players } from "../accounts/index.ts";

/** A day's fleet, or a challenge's. */
export const hiddenFleets = pgTable(
  "hidden_fleets",
  {
    /** The date, such as 2026-03-01, or a challenge's random token. */
    id: text("id").primaryKey(),
    /** Null for a day's fleet, and for a challenge whose sender has been deleted. */
    senderId: text("sender_id").references(() => players.id, { onDelete: "set null" }),
    rules: jsonb("rules").$type<StoredRules>().notNull(),
    fleet: text("fleet").notNull(),
    /** Null while the sender is still placing. From then on the fleet never changes. */
    hiddenAt: instant("hidden_at"),
    par: smallint("par"),
  },
  (table) => [
    index("hidden_fleets_sender").on(table.senderId, table.hiddenAt),
    uniqueIndex("hidden_fleets_one_draft").on(table.senderId).where(sql`hidden_at is null`),
  ],
);

export const hunts = pgTable(
  "hunts",
  {
    fleetId: text("fleet_id")
      .notNull()
      .references(() => hiddenFleets.id, { onDelete: "cascade" }),
    playerId: playerColumn("player_id").notNull(),
    /** The cells in the order fired. Their count serves as the hunt's version. */
    cells: smallint("cells").array().notNull(),
    /** False for a past day's practice, and for a sender's own try. */
    counts: boolean("counts").notNull(),
    over: boolean("over").notNull(),
    startedAt: instant("started_at").notNull(),
    /** The time zone in which a daily hunt was begun. Null means that none was known, and UTC was used. */
    zone: text("zone"),
    lastShotAt: instant("last_shot_at").notNull(),
    aim: real("aim"),
    luck: real("luck"),
  },
  (table) => [
    primaryKey({ columns: [table.fleetId, table.playerId] }),
    index("hunts_started").on(table.startedAt),
    index("hunts_player").on(table.playerId, table.startedAt),
  ],
);

export const shotCount = sql<number>`cardinality(${hunts.cells})`;
