import { setImmediate as nextLoop, setTimeout as pause } from "node:timers/promises";

/** A task that takes longer is waiting for something, such as a worker thread, and the next may start beside it. */
const LONGEST_TURN_MS = 100;
/** Enough for a shot that came during a task to be read, stored and sent before the next task starts. */
const LONGEST_REST_MS = 10;

/** Runs work that can wait one task at a time, so that it never piles up in front of work that cannot. */
export interface FairQueue {
  /** Owners take turns, so one with many tasks delays another by a single task. */
  run<Value>(owner: string, task: () => Promise<Value>): Promise<Value>;
}

type Task = () => Promise<unknown>;

export function createFairQueue(): FairQueue {
  // A map keeps its order, so putting an owner back at its end makes the owners take turns.
  const waiting = new Map<string, Task[]>();
  let running = false;

  async function runAll(): Promise<void> {
    running = true;
    for (const [owner, tasks] of waiting) {
      const task = tasks.shift();
      const start = performance.now();
      if (task) await untilDoneOrSlow(task);
      waiting.delete(owner);
      if (tasks.length > 0) waiting.set(owner, tasks);
      await nextLoop();
      if (waiting.size > 0) await pause(Math.min(LONGEST_REST_MS, performance.now() - start));
    }
    running = false;
  }

  return {
    run: (owner, task) =>
      new Promise((resolve, reject) => {
        const tasks = waiting.get(owner) ?? [];
        tasks.push(() => task().then(resolve, reject));
        waiting.set(owner, tasks);
        if (!running) void runAll();
      }),
  };
}

function untilDoneOrSlow(task: Task): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_TURN_MS);
    void task().then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
