import { writeSync } from "node:fs";
import { hostname } from "node:os";
import { Worker } from "node:worker_threads";
import { FULL_BYTES, freeBytesIn } from "./disk.ts";

// The embedded database runs on the main thread. If it hangs, no timer fires and no signal is handled, so only
// another thread can end the process.

/** The limit is shorter on a full disk, where the cause of a hang is clear. */
const MOST_MISSED_WHEN_FULL = 10;

export interface WatchdogLimits {
  readonly dataDir: string;
  /** How many heartbeats the main thread may miss. If it is unset, only a hang on a full disk ends the process. */
  readonly mostMissed?: number;
  readonly beatMs?: number;
  readonly fullBelowBytes?: number;
}

export interface Watch extends Required<WatchdogLimits> {
  /** One counter, in memory that both threads share. */
  readonly beats: Int32Array;
}

/** Runs on the main thread, and returns a function that stops the watchdog. It never keeps the process alive. */
export function startWatchdog(workerPath: string, limits: WatchdogLimits): () => void {
  const beats = new Int32Array(new SharedArrayBuffer(4));
  const watch: Watch = { mostMissed: Infinity, beatMs: 1000, fullBelowBytes: FULL_BYTES, ...limits, beats };
  const worker = new Worker(workerPath, { workerData: watch, execArgv: [] });
  const beating = setInterval(() => Atomics.add(beats, 0, 1), watch.beatMs).unref();
  worker.unref();
  return () => {
    clearInterval(beating);
    void worker.terminate();
  };
}

/** Runs in the worker. It counts missed heartbeats and not time, so a machine's sleep is not taken for a hang. */
export function keepWatch({ dataDir, mostMissed, beatMs, fullBelowBytes, beats }: Watch): void {
  let last = 0;
  let missed = 0;
  setInterval(() => {
    const count = Atomics.load(beats, 0);
    missed = count === last ? missed + 1 : 0;
    last = count;
    if (missed >= MOST_MISSED_WHEN_FULL && freeBytesIn(dataDir) < fullBelowBytes)
      endProcess("The disk is full and the database hangs, so the process is ended");
    if (missed >= mostMissed) endProcess("The process has stopped answering, so it is ended");
  }, beatMs);
}

function endProcess(msg: string): void {
  const { pid } = process;
  try {
    // A worker's own output goes through the main thread, so the log's line is written by hand.
    writeSync(1, `${JSON.stringify({ level: 60, time: Date.now(), pid, hostname: hostname(), msg })}\n`);
  } finally {
    process.kill(pid, "SIGKILL");
  }
}
