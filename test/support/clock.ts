import type { Clock } from "../../src/platform/clock.ts";

interface Task {
  intervalMs: number;
  dueAt: number;
  run: () => Promise<void> | void;
}

/** Time that moves only when a test moves it. */
export class TestClock implements Clock {
  #now = Math.floor(Date.now() / 1000) * 1000;
  #tasks = new Set<Task>();

  now = () => this.#now;

  every(intervalMs: number, run: Task["run"]) {
    const task = { intervalMs, run, dueAt: this.#now + intervalMs };
    this.#tasks.add(task);
    return async () => void this.#tasks.delete(task);
  }

  /** Lets time pass, running each task that falls due. A long wait goes in steps of a second, to be quick. */
  async advance(seconds: number) {
    const until = this.#now + Math.round(seconds * 1000);
    const step = seconds > 600 ? 2500 : seconds > 5 ? 1000 : 250;
    while (this.#now < until) {
      this.#now = Math.min(until, this.#now + step);
      for (const task of [...this.#tasks].filter(({ dueAt }) => dueAt <= this.#now)) {
        task.dueAt = this.#now + task.intervalMs;
        await task.run();
      }
    }
  }

  /** Moves the time forward without running any task. */
  skip(seconds: number) {
    this.#now += seconds * 1000;
  }
}
