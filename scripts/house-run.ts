import { LEVELS, type Level } from "../src/bots/bot.ts";
import { BOTS } from "../src/bots/levels.ts";
import type { Hunt } from "../src/engine/match/hunt.ts";
import { seeded } from "../src/engine/random.ts";
import { unwrap } from "../src/engine/result.ts";
import { begunRun, freshFleets, type Run, rangeRules, unfinishedOf, volley } from "../src/features/range/run.ts";

/** Plays one of our own bots through a run. `npm run house-bots` stores what 25 of these score. */
export function houseRun(level: Level, noTouch: boolean, number: number): Run {
  const rules = rangeRules(noTouch);
  const random = seeded(1000 * (1 + LEVELS.indexOf(level)) + number);
  let run = begunRun(rules, freshFleets(rules, random));
  for (let open = unfinishedOf(run); open.length > 0; open = unfinishedOf(run)) {
    const cells = open.map((hunt) => BOTS[level]((run.hunts[hunt] as Hunt).sea.chart, rules, random));
    run = unwrap(volley(run, cells));
  }
  return run;
}
