import { Worker } from "node:worker_threads";
import type { Level } from "../../bots/bot.ts";
import { BOTS } from "../../bots/levels.ts";
import type { Cell } from "../../engine/cell.ts";
import type { Chart } from "../../engine/chart.ts";
import { seeded } from "../../engine/random.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Log } from "../../platform/log.ts";

export interface Question {
  readonly level: Level;
  readonly chart: Chart;
  readonly rules: Rules;
  readonly seed: number;
}

export interface Thinker {
  aim(question: Question): Promise<Cell>;
  stop(): Promise<void>;
}

export function answer({ level, chart, rules, seed }: Question): Cell {
  return BOTS[level](chart, rules, seeded(seed));
}

interface Thread {
  readonly worker: Worker;
  /** The worker answers in the order asked. */
  readonly waiting: ((cell: Cell | undefined) => void)[];
}

/** Master thinks in a worker thread, started when it is first needed. The other levels take microseconds. */
export function createThinker(workerPath: string, log: Log): Thinker {
  let thread: Thread | undefined;

  function start(): Thread {
    const started: Thread = { worker: new Worker(workerPath), waiting: [] };
    started.worker
      .on("message", (cell: Cell) => started.waiting.shift()?.(cell))
      .on("error", (err) => log.error({ err }, "Master's worker failed"))
      .on("exit", () => {
        thread = undefined;
        for (const resolve of started.waiting) resolve(undefined);
      });
    return started;
  }

  return {
    async aim(question) {
      if (question.level !== "master") return answer(question);
      thread ??= start();
      const { worker, waiting } = thread;
      const cell = await new Promise<Cell | undefined>((resolve) => {
        waiting.push(resolve);
        worker.postMessage(question);
      });
      // A match must not stall on a dead worker, and the same seed gives the same shot here.
      return cell ?? answer(question);
    },
    stop: async () => void (await thread?.worker.terminate()),
  };
}
