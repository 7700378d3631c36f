import { type ChildProcess, fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { MOST_MATCHES } from "../../../src/bots/admiral/history.ts";
import { type Batch, fleetOf, noTallies, type Tallies } from "./batch.ts";
import { merge } from "./tally.ts";

const WORKER = fileURLToPath(new URL("worker.ts", import.meta.url));
const GAMES_AT_A_TIME = 50;

/** Plays the games in processes, not threads, because a process inherits the TypeScript loader. */
export async function playOnCores(whole: Batch, cores: number, onProgress: (games: number) => void): Promise<Tallies> {
  const waiting = split(whole);
  const tallies = noTallies();
  let played = 0;

  async function keepBusy(worker: ChildProcess): Promise<void> {
    for (let batch = waiting.pop(); batch; batch = waiting.pop()) {
      const more = await ask(worker, withEarlier(batch, whole));
      for (const name of Object.keys(more) as (keyof Tallies)[]) merge(tallies[name], more[name]);
      played += batch.games;
      onProgress(played);
    }
  }

  const workers = waiting.slice(0, cores).map(() => fork(WORKER, { serialization: "advanced" }));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    for (const worker of workers) worker.kill();
  }
  return tallies;
}

function split(whole: Batch): Batch[] {
  return Array.from({ length: Math.ceil(whole.games / GAMES_AT_A_TIME) }, (_, at) => {
    const before = at * GAMES_AT_A_TIME;
    const games = Math.min(GAMES_AT_A_TIME, whole.games - before);
    return { ...whole, seed: whole.seed + before, games, fleets: whole.fleets?.slice(before, before + games) };
  });
}

function withEarlier(batch: Batch, whole: Batch): Batch {
  if (batch.level !== "admiral") return batch;
  const before = batch.seed - whole.seed;
  const length = Math.min(before, MOST_MATCHES);
  return { ...batch, earlier: Array.from({ length }, (_, game) => fleetOf(whole, before - length + game)) };
}

function ask(worker: ChildProcess, batch: Batch): Promise<Tallies> {
  return new Promise((resolve, reject) => {
    const stopped = (): void => reject(new Error(`A worker stopped in the games from seed ${batch.seed}.`));
    worker.once("exit", stopped);
    worker.once("message", (tallies: Tallies) => {
      worker.off("exit", stopped);
      resolve(tallies);
    });
    worker.send(batch);
  });
}
