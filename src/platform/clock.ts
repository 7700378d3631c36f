import type { Log } from "./log.ts";

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Runs the task again and again, never twice at once. Stopping waits for a run in progress. */
  every(intervalMs: number, task: () => Promise<void> | void): () => Promise<void>;
}

export function systemClock(log: Log): Clock {
  return {
    now: Date.now,
    every(intervalMs, task) {
      let running: Promise<void> | undefined;
      let failing = false;
      const run = async (): Promise<void> => {
        try {
          await task();
          failing = false;
        } catch (err) {
          // An outage would otherwise fill the log several times a second.
          if (!failing) log.error({ err }, "A background task failed, and will be tried again");
          failing = true;
        }
      };
      const timer = setInterval(() => {
        running ??= run().finally(() => {
          running = undefined;
        });
      }, intervalMs);
      return async () => {
        clearInterval(timer);
        await running;
      };
    },
  };
}
