import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  unique,
} from "drizzle-orm/pg-core";
import type { BotId } from "../../../bots/bot.ts";
import type { Cell } from "../../../engine/board/cell.ts";
import type { Weapon } from "../../../engine/board/weapons.ts";
import type { Author, MatchResult, Phase } from "../../../engine/match/public-state.ts";
import type { Pair, Seat } from "../../../engine/match/seat.ts";
import type { StoredRules } from "../../../engine/variants/stored-rules.ts";
import { instant } from "../../../platform/db/columns.ts";
import { playerColumn, players } from "../../accounts/index.ts";
import type { Clocks } from "../model/online-match.ts";
import type { SeatFlags } from "../model/seat-flags.ts";
import type { MatchKind, Terms } from "../model/terms.ts";

/** Written out, not as a parameter, so that Postgres can tell that the partial indexes apply. */
export const isRunning = sql`phase <> 'over'`;

/** A battle in the live list. */
export const isLive = sql`listed and phase = 'battle'`;

/** A public match that was played to its end. */
export const isReplayable = sql`listed and reason = 'sunk'`;

export const matches = pgTable(
  "matches",
  {
    id: text("id").primaryKey(),
    format: smallint("format").notNull(),
    version: integer("version").notNull(),
    kind: text("kind").$type<MatchKind>().notNull(),
    /** Null in a match that was stored before there were terms. It has the usual ones of its kind. */
    terms: jsonb("terms").$type<Terms>(),
    code: text("code").unique(),
    listed: boolean("listed").notNull().default(false),
    rules: jsonb("rules").$type<StoredRules>().notNull(),
    clocks: jsonb("clocks").$type<Clocks>().notNull(),
    phase: text("phase").$type<Phase>().notNull(),
    fleets: jsonb("fleets").$type<Pair<string>>().notNull(),
    ready: jsonb("ready").$type<Pair<boolean>>().notNull(),
    first: smallint("first").$type<Seat>(),
    aims: jsonb("aims").$type<readonly Cell[]>().notNull().default([]),
    flags: jsonb("flags").$type<Pair<SeatFlags>>().notNull(),
    winner: smallint("winner").$type<Seat>(),
    reason: text("reason").$type<MatchResult["reason"]>(),
    series: jsonb("series").$type<Pair<number>>().notNull(),
    /** Lets the live list find the closest battles without replaying them all. See `marginOf`. */
    margin: smallint("margin"),
    nextId: text("next_id"),
    deadline: instant("deadline"),
    createdAt: instant("created_at").notNull(),
    startedAt: instant("started_at"),
    endedAt: instant("ended_at"),
  },
  (table) => [
    index("matches_running").on(table.phase, table.createdAt).where(isRunning),
    index("matches_deadline").on(table.deadline).where(isRunning),
    index("matches_live").on(table.createdAt).where(isLive),
    index("matches_replayable").on(table.endedAt).where(isReplayable),
    index("matches_ended").on(table.endedAt).where(sql`ended_at is not null`),
    check("matches_result", sql`(${table.phase} = 'over') = (${table.reason} is not null)`),
  ],
);

const matchId = (): AnyPgColumn => matches.id;

/** A seat with neither a player nor a bot belonged to a player who has been deleted. */
export const seats = pgTable(
  "seats",
  {
    matchId: text("match_id").notNull().references(matchId, { onDelete: "cascade" }),
    seat: smallint("seat").$type<Seat>().notNull(),
    playerId: text("player_id").references(() => players.id, { onDelete: "set null" }),
    bot: text("bot").$type<BotId>(),
    /** The name that the player goes by in this match, if that is not their account's. */
    alias: text("alias"),
    seenAt: instant("seen_at").notNull(),
    expectedAt: instant("expected_at").notNull(),
    /** The last request. Unlike `seenAt`, holding a stream does not move it. */
    heardAt: instant("heard_at").notNull(),
    arrived: boolean("arrived").notNull(),
    /** When this seat's presence next needs the sweep. It is not in the match's row, which presence never locks. */
    dueAt: instant("due_at"),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    index("seats_due").on(table.dueAt).where(sql`due_at is not null`),
    unique("seats_one_each").on(table.playerId, table.matchId),
    check("seats_two", sql`${table.seat} in (0, 1)`),
    check("seats_occupant", sql`${table.playerId} is null or ${table.bot} is null`),
  ],
);

export const moves = pgTable(
  "moves",
  {
    matchId: text("match_id").notNull().references(matchId, { onDelete: "cascade" }),
    number: smallint("number").notNull(),
    seat: smallint("seat").$type<Seat>().notNull(),
    cells: smallint("cells").array().notNull(),
    at: instant("at").notNull(),
    author: text("author").$type<Author>().notNull(),
    /** With a weapon, `cells` holds its aim. */
    weapon: text("weapon").$type<Weapon>(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.number] })],
);

/** How a match went for one of its players, written as it ends, so that a history needs no replaying. */
export const results = pgTable(
  "results",
  {
    playerId: playerColumn("player_id").notNull(),
    /** Rises in the order that matches end, and is the key that a history is paged by. */
    number: bigint("number", { mode: "number" }).generatedByDefaultAsIdentity(),
    matchId: text("match_id").notNull().references(matchId, { onDelete: "cascade" }),
    seat: smallint("seat").$type<Seat>().notNull(),
    /** Null for a bot or a deleted player. */
    opponentId: text("opponent_id").references(() => players.id, { onDelete: "set null" }),
    /** Null if nobody won. */
    won: boolean("won"),
    reason: text("reason").$type<MatchResult["reason"]>().notNull(),
    shots: smallint("shots").notNull(),
    hits: smallint("hits").notNull(),
    onVoyage: boolean("on_voyage").notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.number] }),
    unique("results_one_each").on(table.matchId, table.seat),
    index("results_pair").on(table.opponentId, table.playerId, table.number).where(sql`opponent_id is not null`),
  ],
);

/** The spectators of each match in one process. A row is ignored once its process stops renewing it. */
export const watchers = pgTable("watchers", {
  process: text("process").primaryKey(),
  /** By match id. */
  counts: jsonb("counts").$type<Record<string, number>>().notNull(),
  stampedAt: instant("stamped_at").notNull(),
});

/** One row, holding the last time at which any process was running. */
export const uptime = pgTable(
  "uptime",
  {
    id: boolean("id").primaryKey().default(true),
    stampedAt: instant("stamped_at").notNull(),
  },
  (table) => [check("uptime_one_row", sql`${table.id}`)],
);
