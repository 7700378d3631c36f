import { and, eq, isNull, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { BotId, OnlineLevel } from "../../bots/bot.ts";
import { classicRules, ONLINE_SWITCHES, type Rules } from "../../engine/board/rules.ts";
import { toStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { newToken } from "../../platform/tokens.ts";
import type { Player } from "../accounts/index.ts";
import {
  asOccupant,
  type Change,
  type Clocks,
  isRunning,
  matches,
  type Opening,
  seats,
  type Terms,
  USUAL_TERMS,
  withoutClocks,
} from "../matches/index.ts";
import type { WithLobbyLock } from "./lobby-lock.ts";

const USUAL_RULES = classicRules(ONLINE_SWITCHES);

export interface BotChoice {
  readonly level: OnlineLevel;
  /** A match with no clocks waits for its player for as long as they like. */
  readonly timed: boolean;
  /** They default to those of a quick match. */
  readonly rules?: Rules;
  /** Whether the player is to be asked when a person arrives. */
  readonly available?: boolean;
}

export interface BotMatches {
  /** Starts a match against the bot and returns its id. */
  start(player: Player, choice: BotChoice): Promise<string>;
  /** Closes the player's waiting table and starts a match against the bot, unless someone has just sat down. */
  insteadOfTable(tableId: string, player: Player | undefined, choice: BotChoice): Promise<Change | undefined>;
}

export function createBotMatches(withLobbyLock: WithLobbyLock, clocks: Clocks): BotMatches {
  const opening = (
    id: string,
    player: Player,
    { level, timed, rules = USUAL_RULES, available }: BotChoice,
  ): Opening => ({
    id,
    kind: "bot",
    terms: termsFor(timed),
    rules,
    hostFlags: available ? { available } : undefined,
    clocks,
    host: asOccupant(player),
    opponent: { kind: "bot", level },
  });

  return {
    start: (player, choice) =>
      withLobbyLock(async (writer, tx) => {
        const unseen = await unseenMatch(tx, player, choice);
        const id = unseen ?? newToken();
        if (!unseen) await writer.open(opening(id, player, choice));
        return id;
      }),
    insteadOfTable: (tableId, player, choice) =>
      withLobbyLock(async (writer) => {
        const into = newToken();
        const change = await writer.play(tableId, { type: "cancel", into, playerId: player?.id });
        if (player && change && !change.refusal) await writer.open(opening(into, player, choice));
        return change;
      }),
  };
}

function termsFor(timed: boolean): Terms {
  return timed ? USUAL_TERMS.bot : withoutClocks(USUAL_TERMS.bot);
}

/** Finds a bot match like the chosen one that has not started, so that a double click makes only one. */
function unseenMatch(
  db: Db,
  player: Player,
  { level, timed, rules = USUAL_RULES }: BotChoice,
): Promise<string | undefined> {
  const isAlike = and(eq(matches.terms, termsFor(timed)), eq(matches.rules, toStoredRules(rules)));
  return runningAgainst(db, player.id, level, and(isNull(matches.startedAt), isAlike));
}

/** The id of the player's running match against this bot, if one meets the condition. */
export async function runningAgainst(
  db: Db,
  playerId: string,
  bot: BotId,
  which: SQL | undefined,
): Promise<string | undefined> {
  const botSeat = alias(seats, "bot_seat");
  const [row] = await db
    .select({ id: matches.id })
    .from(matches)
    .innerJoin(seats, and(eq(seats.matchId, matches.id), eq(seats.playerId, playerId)))
    .innerJoin(botSeat, and(eq(botSeat.matchId, matches.id), eq(botSeat.bot, bot)))
    .where(and(isRunning, which))
    .limit(1);
  return row?.id;
}
