import { performance } from "node:perf_hooks";
import { setImmediate as nextLoop, setTimeout as pause } from "node:timers/promises";

/** A task that takes longer is waiting for the database or a worker thread, and its turn passes on. */
const LONGEST_TURN_MS = 15;
/** The pause after a task is as long as the task, up to this, so that a shot that came meanwhile is stored and sent. */
const LONGEST_REST_MS = 40;

/** Waits for a new turn if the task's turn has run out. Call it after a long wait, before doing more work. */
export type Rejoin = () => Promise<void>;

/** Runs low-priority tasks one at a time, so that they never pile up in front of urgent work. */
export interface FairQueue {
  /** Groups take turns, and so do a group's members, so a busy owner delays another by only one task. */
  run<Value>(owner: Owner, task: (rejoin: Rejoin) => Promise<Value>): Promise<Value>;
}

type Owner = readonly [group: string, member: string];
type Starter = (turn: Turn) => void;

interface Turn {
  isOver: boolean;
  end(): void;
}

export function createFairQueue(): FairQueue {
  const groups = new Map<string, Map<string, Starter[]>>();
  let running = false;

  async function giveTurns(): Promise<void> {
    running = true;
    for (const [group, members] of groups) {
      const before = performance.eventLoopUtilization();
      for (const [member, starters] of members) {
        await new Promise<void>((ended) => starters.shift()?.(newTurn(ended)));
        sendToBack(members, member, starters.length > 0);
        break;
      }
      sendToBack(groups, group, members.size > 0);
      await nextLoop();
      if (groups.size > 0) await pause(Math.min(LONGEST_REST_MS, performance.eventLoopUtilization(before).active));
    }
    running = false;
  }

  /** A task that has begun goes before its owner's others. */
  function turnOf([group, member]: Owner, hasBegun = false): Promise<Turn> {
    return new Promise((start) => {
      const members = groups.get(group) ?? new Map<string, Starter[]>();
      const starters = members.get(member) ?? [];
      starters.splice(hasBegun ? 0 : starters.length, 0, start);
      groups.set(group, members.set(member, starters));
      if (!running) void giveTurns();
    });
  }

  return {
    async run(owner, task) {
      let turn = await turnOf(owner);
      try {
        return await task(async () => {
          if (turn.isOver) turn = await turnOf(owner, true);
        });
      } finally {
        turn.end();
      }
    },
  };
}

/** A map keeps its order, so moving a key to its end makes the keys take turns. */
function sendToBack<Value>(map: Map<string, Value>, key: string, keep: boolean): void {
  const value = map.get(key);
  map.delete(key);
  if (keep && value !== undefined) map.set(key, value);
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
