import { answer, type Question } from "../../../bots/question.ts";
import type { Attack } from "../../../engine/board/weapons.ts";
import type { Log } from "../../../platform/log.ts";
import { createThread } from "../../../platform/thread.ts";

export interface BotRunner {
  chooseAttack(question: Question): Promise<Attack>;
  stop(): Promise<void>;
}

/** Master thinks in a worker thread. The other levels take microseconds. */
export function createBotRunner(workerPath: string, log: Log): BotRunner {
  const thread = createThread(workerPath, "Master's worker", log);
  return {
    async chooseAttack(question) {
      if (question.level !== "master") return answer(question);
      // A match must not stall on a dead worker, and the same seed gives the same shot here.
      return (await thread.ask<Attack>(question)) ?? answer(question);
    },
    stop: thread.stop,
  };
}
