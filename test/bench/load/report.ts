import { rootMessage } from "../../../src/platform/errors.ts";
import type { Figures } from "./measure.ts";
import { type Options, optionsFrom, USAGE } from "./options.ts";

const LABELS: Readonly<Record<string, string>> = {
  matches: "matches at once",
  finished: "finished matches stored",
  shotsPerSecond: "shots a second",
  p50Ms: "delay to the opponent, median, ms",
  p99Ms: "delay, 99th percentile, ms",
  maxMs: "delay, longest, ms",
  cpuMicrosPerShot: "server's CPU per shot, µs",
  postgresCpuMicrosPerShot: "Postgres's CPU per shot, µs",
  loadCpuMicrosPerShot: "this benchmark's CPU per shot, µs",
  cpuMicrosByShots: "server's CPU per shot, µs, in shots",
  rssMb: "server's resident memory, MB",
  streams: "streams opened and closed",
  heapMb: "heap in use, MB,",
  residentMb: "resident memory, MB,",
  reconnects: "streams that broke",
  failures: "failures",
  checked: "shots checked against the database",
  lost: "shots lost",
};

const JSON_KEYS = ["matches", "shotsPerSecond", "p50Ms", "p99Ms", "cpuMicrosPerShot", "rssMb", "lost"];

/** Registers a clean-up that runs however the benchmark ends. Clean-ups run in reverse order. */
export type Later = (undo: () => unknown) => void;

function print(figures: Figures, { json, wholeMatch, streams }: Options): void {
  for (const [key, label] of Object.entries(LABELS)) {
    const figure = figures[key];
    if (figure === undefined) continue;
    for (const [part, value] of Object.entries(typeof figure === "number" ? { "": figure } : figure)) {
      console.log(`${label} ${part}`.padEnd(46) + String(value).padStart(9));
    }
  }
  if (json) console.log(JSON.stringify(figures, wholeMatch || streams ? undefined : JSON_KEYS));
}

/** Runs a benchmark as a program. It fails if a shot was lost, refused or never delivered. */
export async function runBenchmark(measure: (options: Options, later: Later) => Promise<Figures>): Promise<never> {
  const undoing: (() => unknown)[] = [];
  let ending: Promise<never> | undefined;
  const undoAll = async (code: number): Promise<never> => {
    for (const undo of undoing.reverse()) await Promise.resolve(undo()).catch(console.error);
    process.exit(code);
  };
  const end = (code: number): Promise<never> => (ending ??= undoAll(code));
  process.on("SIGINT", () => end(130)).on("SIGTERM", () => end(143));
  try {
    const options = optionsFrom(process.argv.slice(2));
    if (options.help) {
      console.log(USAGE);
      return end(0);
    }
    const figures = await measure(options, (undo) => undoing.push(undo));
    print(figures, options);
    return end(figures.lost || figures.failures ? 1 : 0);
  } catch (error) {
    if (!ending) console.error(rootMessage(error));
    return end(1);
  }
}
