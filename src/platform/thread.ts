import { Worker } from "node:worker_threads";
import type { Log } from "./log.ts";

export interface Thread {
  /** Returns the worker's reply, or undefined if the worker dies first or has been stopped. */
  ask<Answer>(question: unknown): Promise<Answer | undefined>;
  stop(): Promise<void>;
}

interface Running {
  readonly worker: Worker;
  /** The worker answers in the order asked. */
  readonly waiting: ((answer: never) => void)[];
}

/** A worker thread that starts when it is first needed, and again after it has died. `name` is for the log. */
export function createThread(path: string, name: string, log: Log): Thread {
  let running: Running | undefined;
  let stopped = false;

  function start(): Running {
    const started: Running = { worker: new Worker(path), waiting: [] };
    started.worker
      .on("message", (answer) => started.waiting.shift()?.(answer as never))
      .on("error", (err) => log.error({ err }, `${name} failed`))
      .on("exit", () => {
        running = undefined;
        for (const resolve of started.waiting) resolve(undefined as never);
      });
    return started;
  }

  return {
    async ask(question) {
      if (stopped) return undefined;
      running ??= start();
      const { worker, waiting } = running;
      return new Promise((resolve) => {
        worker.postMessage(question);
        waiting.push(resolve);
      });
    },
    async stop() {
      stopped = true;
      await running?.worker.terminate();
    },
  };
}
