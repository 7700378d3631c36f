import { sql } from "drizzle-orm";
import { boolean, index, jsonb, pgTable, smallint, text } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import type { EquippedIds } from "./player.ts";

/** A player's id is never shown, so a profile's address holds a digest of it. An index makes that a key. */
export const profileKey = sql<string>`left(encode(sha256("players"."id"::bytea), 'hex'), 20)`;

export const players = pgTable(
  "players",
  {
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    /** The hash of the one-time ticket in the form that made this guest. */
    ticket: text("ticket").unique(),
    /** Lower case, and proved by a mailed code. */
    email: text("email").unique(),
    zone: text("zone"),
    equippedIds: jsonb("outfit").$type<EquippedIds>().notNull().default({}),
    createdAt: instant("created_at").notNull(),
  },
  () => [index("players_profile").on(profileKey)],
);

/** The columns that make a `Player`, and an `Account`. */
export const playerColumns = { id: players.id, name: players.name, equippedIds: players.equippedIds };
export const accountColumns = { ...playerColumns, email: players.email, zone: players.zone };

export const sessions = pgTable(
  "sessions",
  {
    /** The hash of the token, so that a copy of the database signs nobody in. */
    id: text("id").primaryKey(),
    playerId: text("player_id")
      .notNull()
      .references(() => players.id, { onDelete: "cascade" }),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [index("sessions_player").on(table.playerId)],
);

export const mailedCodes = pgTable("mailed_codes", {
  /** The hash of the token that the asking browser holds. */
  id: text("id").primaryKey(),
  address: text("address").notNull(),
  /** The account that the address is to be linked to. With none, the code recovers the address's account. */
  linksTo: text("links_to").references(() => players.id, { onDelete: "cascade" }),
  /** Hashed together with that token, since eight digits alone could be searched. */
  codeHash: text("code_hash").notNull(),
  tries: smallint("tries").notNull().default(0),
  proved: boolean("proved").notNull().default(false),
  expiresAt: instant("expires_at").notNull(),
});
