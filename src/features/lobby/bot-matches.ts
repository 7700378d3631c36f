import { and, eq, isNull } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Level } from "../../bots/bot.ts";
import { classicRules, ONLINE_SWITCHES } from "../../engine/board/rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { newToken } from "../../platform/tokens.ts";
import type { Player } from "../accounts/index.ts";
import type { Change, Opening } from "../matches/index.ts";
import { asOccupant, type Clocks, isRunning, matches, seats } from "../matches/index.ts";
import type { WithLobbyLock } from "./lobby-lock.ts";

export interface BotMatches {
  /** Gives the id of a match against the bot, under the rules of a quick match. */
  start(player: Player, level: Level): Promise<string>;
  /** Closes the player's waiting table and leads on to a match against the bot, unless someone has just sat down. */
  insteadOfTable(tableId: string, player: Player | undefined, level: Level): Promise<Change | undefined>;
}

export function createBotMatches(withLobbyLock: WithLobbyLock, clocks: Clocks): BotMatches {
  const opening = (id: string, player: Player, level: Level): Opening => ({
    id,
    kind: "bot",
    rules: classicRules(ONLINE_SWITCHES),
    clocks,
    host: asOccupant(player),
    opponent: { kind: "bot", level },
  });

  return {
    start: (player, level) =>
      withLobbyLock(async (writer, tx) => {
        const unseen = await unseenMatch(tx, player, level);
        const id = unseen ?? newToken();
        if (!unseen) await writer.open(opening(id, player, level));
        return id;
      }),
    insteadOfTable: (tableId, player, level) =>
      withLobbyLock(async (writer) => {
        const into = newToken();
        const change = await writer.play(tableId, { type: "cancel", into, playerId: player?.id });
        if (player && change && !change.refusal) await writer.open(opening(into, player, level));
        return change;
      }),
  };
}

/** The match that the first half of a double click made. */
async function unseenMatch(db: Db, player: Player, level: Level): Promise<string | undefined> {
  const bot = alias(seats, "bot_seat");
  const [row] = await db
    .select({ id: matches.id })
    .from(matches)
    .innerJoin(seats, and(eq(seats.matchId, matches.id), eq(seats.playerId, player.id)))
    .innerJoin(bot, and(eq(bot.matchId, matches.id), eq(bot.bot, level)))
    .where(and(isRunning, isNull(matches.startedAt)))
    .limit(1);
  return row?.id;
}
