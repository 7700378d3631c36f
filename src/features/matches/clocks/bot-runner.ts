import { answerOnline, type OnlineQuestion, styleOf } from "../../../bots/online.ts";
import type { Attack } from "../../../engine/board/weapons.ts";
import type { Log } from "../../../platform/log.ts";
import { createThread } from "../../../platform/thread.ts";

export interface BotRunner {
  chooseAttack(question: OnlineQuestion): Promise<Attack>;
  stop(): Promise<void>;
}

/** Master and the Admiral think in a worker thread. The other levels take microseconds. */
export function createBotRunner(workerPath: string, log: Log): BotRunner {
  const thread = createThread(workerPath, "Master's worker", log);
  return {
    async chooseAttack(question) {
      const { fires } = styleOf(question.bot);
      if (fires !== "master" && fires !== "admiral") return answerOnline(question);
      // A match must not stall on a dead worker, and the same seed gives the same shot here.
      return (await thread.ask<Attack>(question)) ?? answerOnline(question);
    },
    stop: thread.stop,
  };
}
