import { setTimeout as pause } from "node:timers/promises";
import type { Random } from "../../../src/engine/random.ts";

const SEATED_AT_ONCE = 24;
const LONGEST_SEATING_MS = 60_000;
const LONGEST_DRAIN_MS = 20_000;

/** A place where one match after another is played. */
export interface Table {
  readonly isOver: boolean;
  /** Brings a new match to its first shot. */
  seat(): Promise<void>;
  /** Fires the next shot, and gives the time at which the opponent received it. */
  fire(): Promise<number>;
  close(): void;
}

interface Timing {
  readonly dueAt: number;
  readonly delayMs: number;
}

export interface Fire {
  /** How many shots have arrived so far. */
  readonly arrived: number;
  readonly failures: readonly unknown[];
  /** Waits for the shots that are already due. For one that never arrives, the time waited counts as its delay. */
  cease(): Promise<Timing[]>;
}

/** Runs `work` on each item, a few at a time, and fails if one takes too long. */
export async function inTurns<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const waiting = items.values();
  const worker = async (): Promise<void> => {
    for (const item of waiting) {
      if (!(await within(LONGEST_SEATING_MS, work(item)))) throw new Error("The server has stopped answering.");
    }
  };
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, worker));
}

function within(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, false);
    work.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Fires at each table every `thinkMs`. The schedule is fixed beforehand and each delay counts from the scheduled
 * time, so any wait for the previous shot is included in it.
 */
export function openFire(tables: readonly Table[], thinkMs: number, random: Random): Fire {
  const timings: Timing[] = [];
  const failures: unknown[] = [];
  const startedAt = performance.now();
  const dueAt = tables.map(() => startedAt + random() * thinkMs);
  let endAt = Infinity;
  let abandoned = false;

  async function play(table: Table, index: number): Promise<void> {
    while (dueAt[index] < endAt && !abandoned) {
      const wait = dueAt[index] - performance.now();
      if (wait > 0) await pause(wait);
      if (dueAt[index] >= endAt) return;
      // A timer can fire a little early.
      const from = Math.min(dueAt[index], performance.now());
      const receivedAt = await table.fire();
      timings.push({ dueAt: dueAt[index], delayMs: receivedAt - from });
      dueAt[index] += thinkMs;
      if (table.isOver && dueAt[index] < endAt) await table.seat();
    }
  }

  const playing = tables.map((table, index) => play(table, index).catch((error) => failures.push(error)));
  return {
    get arrived() {
      return timings.length;
    },
    failures,
    async cease() {
      endAt = performance.now();
      await within(thinkMs + LONGEST_DRAIN_MS, Promise.all(playing));
      abandoned = true;
      const now = performance.now();
      const missing: Timing[] = [];
      for (const first of dueAt) {
        for (let at = first; at < endAt; at += thinkMs) missing.push({ dueAt: at, delayMs: now - at });
      }
      if (missing.length > 0) failures.push(new Error(`${missing.length} shots were due and never arrived.`));
      return [...timings, ...missing];
    },
  };
}
