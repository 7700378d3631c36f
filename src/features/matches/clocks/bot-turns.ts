import { turnOf } from "../../../engine/match/turn.ts";
import { below, type Random } from "../../../engine/random.ts";
import type { Db } from "../../../platform/db/database.ts";
import type { Log } from "../../../platform/log.ts";
import { botToFire, type OnlineMatch } from "../model/online-match.ts";
import { type HistoryReader, historyFor } from "../store/admiral-history.ts";
import type { Writer } from "../store/write-path.ts";
import type { BotRunner } from "./bot-runner.ts";

export interface BotTurns {
  /** Starts choosing the bot's shot if its turn is due, and does not wait for the result. */
  take(online: OnlineMatch, now: number): void;
  isThinking(id: string): boolean;
  /** Waits until every bot shot in progress has been played or has failed. */
  settled(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly play: Writer["play"];
  readonly botRunner: BotRunner;
  readonly historyOf: HistoryReader;
  readonly random: Random;
  readonly log: Log;
}

/** A bot's turn is a deadline like any other, so any process may play it, even after a restart. */
export function createBotTurns({ db, play, botRunner, historyOf, random, log }: Parts): BotTurns {
  const thinking = new Map<string, Promise<void>>();
  return {
    take(online, now) {
      const { id, deadline, match, seatStates } = online;
      const bot = botToFire(online);
      if (!bot || deadline === null || deadline > now || thinking.has(id)) return;
      const question = { bot: bot.level, ...turnOf(match, bot.seat), seed: below(2 ** 32, random) };
      const shot = historyFor(historyOf, db, seatStates[0]?.occupant, seatStates[1]?.occupant)
        .then((history) => botRunner.chooseAttack({ ...question, history }))
        .then(async (attack) => void (await play(id, { type: "bot-fire", attack, turn: match.moves.length })))
        .catch((err: unknown) => log.error({ err }, "A bot's shot failed, and will be tried again"))
        .finally(() => thinking.delete(id));
      thinking.set(id, shot);
    },
    isThinking: (id) => thinking.has(id),
    settled: async () => void (await Promise.all(thinking.values())),
  };
}
