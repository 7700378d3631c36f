import { setTimeout as pause } from "node:timers/promises";
import { seeded } from "../../../src/engine/random.ts";
import { rootMessage } from "../../../src/platform/errors.ts";
import type { Options } from "./options.ts";
import { type Fire, inTurns, openFire, type Table } from "./schedule.ts";
import type { Server } from "./server.ts";
import { SHOTS_IN_A_MATCH } from "./targets.ts";

const STRETCH_SHOTS = 33;

export type Figures = Record<string, number | Record<string, number> | undefined>;

export interface Subject {
  readonly server: Server;
  readonly tables: readonly Table[];
  readonly postgresCpuMicros?: () => number | undefined;
}

interface Reading {
  readonly at: number;
  readonly shots: number;
  readonly rss: number;
  readonly server: number;
  readonly load: number;
  readonly postgres: number | undefined;
}

export const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

export async function seatAll(tables: readonly Table[]): Promise<void> {
  const startedAt = performance.now();
  console.error(`Seating ${tables.length} matches…`);
  await inTurns(tables, (table) => table.seat());
  console.error(`Seated in ${((performance.now() - startedAt) / 1000).toFixed(1)} s.`);
}

async function read({ server, postgresCpuMicros }: Subject, fire: Fire): Promise<Reading> {
  const { cpuMicros, rss } = await server.usage();
  const { user, system } = process.cpuUsage();
  const postgres = postgresCpuMicros?.();
  return { at: performance.now(), shots: fire.arrived, rss, server: cpuMicros, load: user + system, postgres };
}

function perShot(before: Reading, after: Reading, whose: "server" | "load" | "postgres"): number | undefined {
  const [from, to] = [before[whose], after[whose]];
  return from === undefined || to === undefined ? undefined : Math.round((to - from) / (after.shots - before.shots));
}

function countFailures({ failures }: Fire): number {
  for (const failure of failures.slice(0, 5)) console.error(rootMessage(failure));
  return failures.length;
}

/** Measures a steady load, after a warm-up. */
export async function measureLoad(subject: Subject, options: Options): Promise<Figures> {
  const { server, tables } = subject;
  await seatAll(tables);
  console.error(`Warming up for ${options.warmUp} s, then measuring for ${options.seconds} s…`);
  const fire = openFire(tables, options.thinkMs, seeded(1));
  // Starting the profiler stalls the server, so it is started before the measurement begins.
  await pause(Math.max(0, options.warmUp - 1) * 1000);
  if (options.profile) await server.startProfile();
  await pause(Math.min(1, options.warmUp) * 1000);
  const before = await read(subject, fire);
  await pause(options.seconds * 1000);
  const after = await read(subject, fire);
  const timings = await fire.cease();
  if (options.profile) await server.saveProfile(options.profile);

  const delays = timings.filter(({ dueAt }) => dueAt >= before.at).map(({ delayMs }) => delayMs);
  if (delays.length === 0) throw new Error("No shot was due in that time. Raise --seconds, or lower --think-ms.");
  delays.sort((one, other) => one - other);
  const percentile = (share: number): number => Number(delays[Math.ceil(delays.length * share) - 1].toFixed(1));
  return {
    matches: tables.length,
    shotsPerSecond: Number((((after.shots - before.shots) * 1000) / (after.at - before.at)).toFixed(1)),
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
    maxMs: percentile(1),
    cpuMicrosPerShot: perShot(before, after, "server"),
    postgresCpuMicrosPerShot: perShot(before, after, "postgres"),
    loadCpuMicrosPerShot: perShot(before, after, "load"),
    rssMb: megabytes(after.rss),
    failures: countFailures(fire),
  };
}

/** CPU per shot in each stretch of a match. The warm-up has matches of its own, so that first shots count too. */
export async function measureStretches(subject: Subject, options: Options): Promise<Figures> {
  const { tables } = subject;
  await seatAll(tables);
  const warmUp = openFire(tables, options.thinkMs, seeded(1));
  await pause(options.warmUp * 1000);
  await warmUp.cease();
  await seatAll(tables);

  console.error(`Playing them out in step, for ${Math.round((SHOTS_IN_A_MATCH * options.thinkMs) / 1000)} s…`);
  const fire = openFire(tables, options.thinkMs, seeded(2));
  const byShots: Record<string, number> = {};
  const start = await read(subject, fire);
  let before = start;
  for (let shots = STRETCH_SHOTS; shots < SHOTS_IN_A_MATCH; shots += STRETCH_SHOTS) {
    await pause(start.at + shots * options.thinkMs - performance.now());
    const after = await read(subject, fire);
    const [from, to] = [before, after].map((reading) => Math.round(reading.shots / tables.length));
    byShots[`${from + 1}-${to}`] = perShot(before, after, "server") ?? Number.NaN;
    before = after;
  }
  await fire.cease();
  return { matches: tables.length, cpuMicrosByShots: byShots, failures: countFailures(warmUp) + countFailures(fire) };
}
