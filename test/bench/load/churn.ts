import { setTimeout as pause } from "node:timers/promises";
import { type Figures, megabytes, seatAll } from "./measure.ts";
import { inTurns } from "./schedule.ts";
import type { Server } from "./server.ts";
import { Tab } from "./tab.ts";
import type { FlotillaTable } from "./table.ts";
import { Line } from "./wire.ts";

const WAVE = 1000;
/** Long enough for the server to see every stream close, and to store which players have left. */
const SETTLE_MS = 3000;

/**
 * Measures the server's memory before and after waves of streams open and close. In each wave every player reloads,
 * and spectators open the remaining streams. A warm-up wave comes first, so lazily loaded code is in both readings.
 */
export async function measureChurn(
  server: Server,
  tables: readonly FlotillaTable[],
  streams: number,
): Promise<Figures> {
  const players = tables.flatMap(({ tabs }) => tabs);

  async function wave(size: number): Promise<void> {
    const reloading = players.slice(0, size / 2);
    const spectators = Array.from({ length: size - reloading.length }, () => new Tab(new Line(server.port)));
    await inTurns(reloading, (tab) => tab.show(tab.path));
    await inTurns([...spectators.entries()], ([index, tab]) => tab.show(players[index % players.length].path));
    for (const tab of spectators) tab.close();
  }

  async function level(): Promise<NodeJS.MemoryUsage> {
    await pause(SETTLE_MS);
    return server.collect();
  }

  await seatAll(tables);
  await wave(Math.min(WAVE, streams));
  const before = await level();
  console.error(`Opening and closing ${streams} streams…`);
  for (let left = streams; left > 0; left -= WAVE) await wave(Math.min(WAVE, left));
  const after = await level();
  const heap = ({ heapUsed }: NodeJS.MemoryUsage): number => Number((heapUsed / 1e6).toFixed(1));
  return {
    matches: tables.length,
    streams,
    heapMb: { before: heap(before), after: heap(after) },
    residentMb: { before: megabytes(before.rss), after: megabytes(after.rss) },
  };
}
