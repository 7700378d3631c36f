import { boolean, doublePrecision, index, integer, pgTable, primaryKey, text, unique } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn, players } from "../accounts/index.ts";
import { matches } from "../matches/index.ts";

/** A player has no row until a quick match of theirs has been won or lost. */
export const ratings = pgTable(
  "ratings",
  {
    playerId: playerColumn("player_id").primaryKey(),
    rating: doublePrecision("rating").notNull(),
    deviation: doublePrecision("deviation").notNull(),
    volatility: doublePrecision("volatility").notNull(),
    matches: integer("matches").notNull(),
    /** The count is stored, so that an opponent's deletion cannot make this rating provisional again. */
    opponents: integer("opponents").notNull(),
    ratedAt: instant("rated_at"),
    /** Set while the operator keeps the player off the ladder. Their matches are then unrated. */
    barred: boolean("barred").notNull().default(false),
  },
  (table) => [index("ratings_recent").on(table.ratedAt)],
);

/** One row for each time that a rating changed. */
export const ratingChanges = pgTable(
  "rating_changes",
  {
    playerId: playerColumn("player_id").notNull(),
    /** Counts the player's rated matches, from 1. */
    number: integer("number").notNull(),
    matchId: text("match_id")
      .notNull()
      .references(() => matches.id, { onDelete: "cascade" }),
    opponentId: text("opponent_id").references(() => players.id, { onDelete: "set null" }),
    before: doublePrecision("before").notNull(),
    after: doublePrecision("after").notNull(),
    deviation: doublePrecision("deviation").notNull(),
    at: instant("at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.number] }),
    unique("rating_changes_once").on(table.matchId, table.playerId),
    index("rating_changes_pair").on(table.opponentId, table.playerId),
  ],
);

/** The points that a player got back when an opponent was taken off the ladder. */
export const refunds = pgTable(
  "rating_refunds",
  {
    playerId: playerColumn("player_id").notNull(),
    opponentId: text("opponent_id").references(() => players.id, { onDelete: "set null" }),
    points: doublePrecision("points").notNull(),
    at: instant("at").notNull(),
  },
  (table) => [index("rating_refunds_player").on(table.playerId), index("rating_refunds_opponent").on(table.opponentId)],
);
