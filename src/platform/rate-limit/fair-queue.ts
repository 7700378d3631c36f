import { setImmediate as nextLoop, setTimeout as pause } from "node:timers/promises";

/** A task that takes longer is waiting for something, such as a worker thread, and its turn passes on. */
const LONGEST_TURN_MS = 100;
/** Enough for a shot that came during a task to be read, stored and sent before the next task starts. */
const LONGEST_REST_MS = 10;

/** Waits for a new turn if the task's own has passed on. Call it after a long wait, before more work. */
export type Rejoin = () => Promise<void>;

/** Runs work that can wait one task at a time, so that it never piles up in front of work that cannot. */
export interface FairQueue {
  /** Owners take turns, so one with many tasks delays another by a single task. */
  run<Value>(owner: string, task: (rejoin: Rejoin) => Promise<Value>): Promise<Value>;
}

interface Turn {
  isOver: boolean;
  end(): void;
}

export function createFairQueue(): FairQueue {
  // A map keeps its order, so putting an owner back at its end makes the owners take turns.
  const waiting = new Map<string, ((turn: Turn) => void)[]>();
  let running = false;

  async function giveTurns(): Promise<void> {
    running = true;
    for (const [owner, starters] of waiting) {
      const startedAt = performance.now();
      await new Promise<void>((ended) => starters.shift()?.(newTurn(ended)));
      waiting.delete(owner);
      if (starters.length > 0) waiting.set(owner, starters);
      await nextLoop();
      if (waiting.size > 0) await pause(Math.min(LONGEST_REST_MS, performance.now() - startedAt));
    }
    running = false;
  }

  function turnOf(owner: string): Promise<Turn> {
    return new Promise((start) => {
      const starters = waiting.get(owner) ?? [];
      starters.push(start);
      waiting.set(owner, starters);
      if (!running) void giveTurns();
    });
  }

  return {
    async run(owner, task) {
      let turn = await turnOf(owner);
      try {
        return await task(async () => {
          if (turn.isOver) turn = await turnOf(owner);
        });
      } finally {
        turn.end();
      }
    },
  };
}

function newTurn(onEnd: () => void): Turn {
  const turn = {
    isOver: false,
    end() {
      turn.isOver = true;
      clearTimeout(timer);
      onEnd();
    },
  };
  const timer = setTimeout(turn.end, LONGEST_TURN_MS);
  return turn;
}
