import { eq, gt, type SQL, sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  index,
  jsonb,
  type PgTextBuilderInitial,
  pgTable,
  smallint,
  text,
} from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import type { EquippedIds } from "./player.ts";

/** A player's id is never shown, so a profile's address holds a digest of it. An index makes that a key. */
export const profileKey = sql<string>`left(encode(sha256("players"."id"::bytea), 'hex'), 20)`;

export const players = pgTable(
  "players",
  {
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    /** The generated name that others are shown, for as long as the name filter refuses `name`. */
    mask: text("mask"),
    /** The hash of the one-time ticket in the form that made this guest. */
    ticket: text("ticket").unique(),
    /** Lower case, and proved by a mailed code. */
    email: text("email").unique(),
    zone: text("zone"),
    equippedIds: jsonb("outfit").$type<EquippedIds>().notNull().default({}),
    createdAt: instant("created_at").notNull(),
    /** Set for a programmer's bot. It has no session, and acts only through the API. */
    ownerId: text("owner_id").references((): AnyPgColumn => players.id, { onDelete: "cascade" }),
    suspendedUntil: instant("suspended_until"),
    /** Set once the operator has acted against the player, so that other players' pages skip the query for notices. */
    sanctioned: boolean("sanctioned").notNull().default(false),
  },
  (table) => [
    index("players_profile").on(profileKey),
    index("players_created").on(table.createdAt),
    index("players_owner").on(table.ownerId).where(sql`owner_id is not null`),
  ],
);

/** A column that refers to a player. Its row is deleted with them. */
export function playerColumn(name: string): PgTextBuilderInitial<string, [string, ...string[]]> {
  return text(name).references(() => players.id, { onDelete: "cascade" });
}

/** Matches the player whose profile has this key in its address. The key may be any text. */
export function hasProfileKey(key: string): SQL {
  return /^\w+$/.test(key) ? eq(profileKey, key) : sql`false`;
}

/** A player's name as everyone else sees it. */
export const publicName = sql<string>`coalesce(${players.mask}, ${players.name})`;

/** The columns that make a `Player`, and an `Account`. */
export const playerColumns = {
  id: players.id,
  name: publicName,
  equippedIds: players.equippedIds,
  isBot: sql<boolean>`${players.ownerId} is not null`,
};
export const accountColumns = {
  ...playerColumns,
  ownName: players.name,
  ownerId: players.ownerId,
  email: players.email,
  zone: players.zone,
  suspendedUntil: players.suspendedUntil,
  sanctioned: players.sanctioned,
};

export const sessions = pgTable(
  "sessions",
  {
    /** The hash of the token, so that a copy of the database signs nobody in. */
    id: text("id").primaryKey(),
    playerId: playerColumn("player_id").notNull(),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [index("sessions_player").on(table.playerId)],
);

export const mailedCodes = pgTable("mailed_codes", {
  /** The hash of the token that the asking browser holds. */
  id: text("id").primaryKey(),
  address: text("address").notNull(),
  /** The account that the address is to be linked to. With none, the code recovers the address's account. */
  linksTo: playerColumn("links_to"),
  /** Hashed together with that token, since eight digits alone could be searched. */
  codeHash: text("code_hash").notNull(),
  tries: smallint("tries").notNull().default(0),
  proved: boolean("proved").notNull().default(false),
  expiresAt: instant("expires_at").notNull(),
});

/** `table` may be an alias of `players`. A row that a left join did not find counts as not suspended. */
export function isSuspendedAt(now: number, table: { suspendedUntil: AnyPgColumn } = players): SQL<boolean> {
  return sql`coalesce(${gt(table.suspendedUntil, now)}, false)`;
}
