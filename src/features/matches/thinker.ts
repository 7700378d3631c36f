import type { Level } from "../../bots/bot.ts";
import { chooseShots } from "../../bots/levels.ts";
import type { Cell } from "../../engine/cell.ts";
import { seeded } from "../../engine/random.ts";
import type { Turn } from "../../engine/salvo.ts";
import type { Log } from "../../platform/log.ts";
import { createThread } from "../../platform/thread.ts";

export interface Question extends Turn {
  readonly level: Level;
  readonly seed: number;
}

export interface Thinker {
  aim(question: Question): Promise<Cell[]>;
  stop(): Promise<void>;
}

export function answer(question: Question): Cell[] {
  return chooseShots(question.level, question, seeded(question.seed));
}

/** Master thinks in a worker thread. The other levels take microseconds. */
export function createThinker(workerPath: string, log: Log): Thinker {
  const thread = createThread(workerPath, "Master's worker", log);
  return {
    async aim(question) {
      if (question.level !== "master") return answer(question);
      // A match must not stall on a dead worker, and the same seed gives the same shot here.
      return (await thread.ask<Cell[]>(question)) ?? answer(question);
    },
    stop: thread.stop,
  };
}
