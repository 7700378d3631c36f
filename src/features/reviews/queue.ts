/** Runs tasks one at a time, and never holds more than a fixed number. */
export interface Queue {
  /**
   * Returns the task's result, or undefined if the queue is full or stopped. A task replaces a waiting one with the
   * same key, and the replaced call returns undefined.
   */
  run<Value>(key: string, task: () => Promise<Value | undefined>): Promise<Value | undefined>;
  /** Drops what is waiting, and waits for what is running. */
  stop(): Promise<void>;
}

interface Entry {
  start(): Promise<void>;
  drop(): void;
}

export function createQueue(mostWaiting: number): Queue {
  const waiting = new Map<string, Entry>();
  let running: Promise<void> | undefined;
  let stopped = false;

  function next(): void {
    const [first] = waiting;
    if (running || !first) return;
    waiting.delete(first[0]);
    running = first[1].start().finally(() => {
      running = undefined;
      next();
    });
  }

  return {
    run: (key, task) =>
      new Promise((resolve, reject) => {
        const older = waiting.get(key);
        if (stopped || (!older && waiting.size >= mostWaiting)) return resolve(undefined);
        older?.drop();
        waiting.set(key, { start: () => task().then(resolve, reject), drop: () => resolve(undefined) });
        next();
      }),
    async stop() {
      stopped = true;
      for (const entry of waiting.values()) entry.drop();
      waiting.clear();
      await running;
    },
  };
}
