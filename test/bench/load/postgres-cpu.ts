import { existsSync, readdirSync, readFileSync } from "node:fs";

/** Linux counts CPU time in hundredths of a second. */
const MICROS_PER_TICK = 10_000;

/** The CPU time of a process and all its children, running or ended. It is available only on Linux. */
export function familyCpuMicros(pid: number): number | undefined {
  if (!existsSync("/proc/self/stat")) return undefined;
  let ticks = 0;
  for (const id of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    const fields = statOf(id);
    if (Number(id) !== pid && fields[1] !== pid) continue;
    ticks += fields[11] + fields[12] + fields[13] + fields[14];
  }
  return ticks * MICROS_PER_TICK;
}

// The fields after the name: state, parent, …, then user and system time, its own and its dead children's.
function statOf(id: string): number[] {
  try {
    const stat = readFileSync(`/proc/${id}/stat`, "utf8");
    return stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
  } catch {
    // It ended while the list was being read.
    return [];
  }
}
