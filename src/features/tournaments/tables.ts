import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, primaryKey, smallint, text, unique } from "drizzle-orm/pg-core";
import type { Pair } from "../../engine/match/seat.ts";
import type { StoredRules } from "../../engine/variants/stored-rules.ts";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn, players } from "../accounts/index.ts";
import { type Clocks, matches } from "../matches/index.ts";
import type { Entrant, FormatId, Outcome, Tournament } from "./model/tournament.ts";

// The types in `model/tournament.ts` say what the columns mean.

export const tournaments = pgTable(
  "tournaments",
  {
    code: text("code").primaryKey(),
    version: integer("version").notNull(),
    hostKey: text("host_key").notNull(),
    name: text("name").notNull(),
    format: text("format").$type<FormatId>().notNull(),
    rules: jsonb("rules").$type<StoredRules>().notNull(),
    clocks: jsonb("clocks").$type<Clocks>().notNull(),
    minutes: smallint("minutes").notNull(),
    listed: boolean("listed").notNull(),
    generatedNames: boolean("generated_names").notNull(),
    allowsBots: boolean("allows_bots").notNull().default(false),
    phase: text("phase").$type<Tournament["phase"]>().notNull(),
    locked: boolean("locked").notNull(),
    createdAt: instant("created_at").notNull(),
    startsAt: instant("starts_at"),
    startedAt: instant("started_at"),
    endsAt: instant("ends_at"),
    pausedAt: instant("paused_at"),
    /** When it next needs attention. */
    dueAt: instant("due_at"),
  },
  (table) => [
    index("tournaments_due").on(table.dueAt).where(sql`due_at is not null`),
    index("tournaments_unfinished").on(table.phase).where(sql`phase <> 'over'`),
  ],
);

const codeColumn = () =>
  text("code")
    .notNull()
    .references(() => tournaments.code, { onDelete: "cascade" });

/** The hosts are not in the tournament's row, so that deleting one never waits for that row's lock. */
export const hosts = pgTable(
  "tournament_hosts",
  {
    code: codeColumn(),
    playerId: playerColumn("player_id").notNull(),
    since: instant("since").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.code, table.playerId] }),
    index("tournament_hosts_player").on(table.playerId),
  ],
);

export const entrants = pgTable(
  "tournament_entrants",
  {
    code: codeColumn(),
    number: integer("number").notNull(),
    playerId: text("player_id").references(() => players.id, { onDelete: "set null" }),
    /** Empty once the player has been deleted. */
    name: text("name").notNull(),
    /** The generated name that is shown, for as long as the name filter refuses `name`. */
    mask: text("mask"),
    status: text("status").$type<Entrant["status"]>().notNull(),
    seed: smallint("seed"),
    joinedAt: instant("joined_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.code, table.number] }),
    unique("tournament_entrants_once").on(table.playerId, table.code),
  ],
);

export const pairings = pgTable(
  "tournament_pairings",
  {
    code: codeColumn(),
    number: integer("number").notNull(),
    entrants: jsonb("entrants").$type<Pair<number>>().notNull(),
    slot: smallint("slot"),
    matchId: text("match_id")
      .unique()
      .references(() => matches.id),
    outcome: text("outcome").$type<Outcome>(),
    winner: integer("winner"),
    shots: smallint("shots").notNull(),
    endedAt: instant("ended_at"),
  },
  (table) => [primaryKey({ columns: [table.code, table.number] })],
);
