import type { Level } from "../../bots/bot.ts";
import type { Cell } from "../../engine/cell.ts";
import type { Chart } from "../../engine/chart.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Fleet } from "../../engine/ship.ts";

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
  const worker = new Worker(url, { type: "module" });
  // The worker answers in the order asked.
  const waiting: ((answer: never) => void)[] = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data as never);
  const failed = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  // Two players need no bot, so a failure matters only once one is asked.
  failed.catch(() => {});

  function ask<Answer>(question: Question): Promise<Answer> {
    worker.postMessage(question);
    return Promise.race([failed, new Promise<Answer>((resolve) => waiting.push(resolve))]);
  }
  return { hide: (level, rules) => ask({ level, rules }), aim: (level, rules, chart) => ask({ level, rules, chart }) };
}
