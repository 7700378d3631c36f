import type { Level } from "../../bots/bot.ts";
import type { Cell } from "../../engine/cell.ts";
import type { Chart } from "../../engine/chart.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Fleet } from "../../engine/ship.ts";
import { startWorker } from "./worker.ts";

/** With a chart it asks for a shot, and without one for a fleet. */
export interface Question {
  readonly level: Level;
  readonly rules: Rules;
  readonly chart?: Chart;
}

export interface RemoteBot {
  hide(level: Level, rules: Rules): Promise<Fleet>;
  aim(level: Level, rules: Rules, chart: Chart): Promise<Cell>;
}

/** Starts the worker at once, so that it is there when the connection, or this release's files, are not. */
export function startBot(url: string): RemoteBot {
  const ask = startWorker<Question>(url);
  return { hide: (level, rules) => ask({ level, rules }), aim: (level, rules, chart) => ask({ level, rules, chart }) };
}
