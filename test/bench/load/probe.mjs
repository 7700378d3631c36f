// Loaded into the server that is measured, to answer the benchmark's questions. Plain JavaScript, because a
// compiler in that process would count towards its memory.
import { writeFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

let inspector;
let watch;

function startWatch() {
  const started = { delays: monitorEventLoopDelay({ resolution: 1 }), rss: 0 };
  started.delays.enable();
  setInterval(() => {
    started.rss = Math.max(started.rss, process.memoryUsage.rss());
  }, 50).unref();
  return started;
}

const answers = {
  usage() {
    const { user, system } = process.cpuUsage();
    return { cpuMicros: user + system, rss: process.memoryUsage.rss() };
  },
  /** Returns the longest event-loop delay and the peak memory since the last call. */
  peaks() {
    const peaks = { heldMs: watch?.delays.max / 1e6, rss: watch?.rss };
    watch ??= startWatch();
    watch.delays.reset();
    watch.rss = 0;
    return peaks;
  },
  async collect() {
    (await import("node:v8")).setFlagsFromString("--expose-gc");
    const collect = (await import("node:vm")).runInNewContext("gc");
    collect();
    collect();
    return process.memoryUsage();
  },
  async startProfile() {
    inspector = new (await import("node:inspector/promises")).Session();
    inspector.connect();
    await inspector.post("Profiler.enable");
    await inspector.post("Profiler.start");
  },
  async saveProfile(file) {
    writeFileSync(file, JSON.stringify((await inspector.post("Profiler.stop")).profile));
  },
};

if (isMainThread) {
  process.on("message", async ([question, detail]) => process.send([await answers[question](detail)]));
  process.on("disconnect", () => process.exit(1));
}
