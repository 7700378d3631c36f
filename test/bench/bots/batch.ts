import type { Bot, Level } from "../../../src/bots/bot.ts";
import { HIDING } from "../../../src/bots/hiding.ts";
import { BOTS } from "../../../src/bots/levels.ts";
import { master } from "../../../src/bots/master.ts";
import { seeded } from "../../../src/engine/random.ts";
import type { Rules } from "../../../src/engine/rules.ts";
import type { Fleet } from "../../../src/engine/ship.ts";
import { hunt } from "../../bots/hunt.ts";
import { HABITS, type Habit } from "./habits.ts";
import { count, type Tally } from "./tally.ts";

/** Games with consecutive seeds. A game's seed alone decides it, however the games are shared out. */
export interface Batch {
  readonly level: Level;
  /** Whether Master is told how Master hides. */
  readonly informed: boolean;
  readonly rules: Rules;
  readonly seed: number;
  readonly games: number;
  readonly habit: Habit;
  /** One for each game, in place of the habit's. */
  readonly fleets: readonly Fleet[] | undefined;
}

export interface Tallies {
  /** Per game. */
  readonly shots: Tally;
  /** Per shot, by the wall clock. */
  readonly microseconds: Tally;
}

const informedMaster: Bot = (chart, rules, random) => master(chart, rules, random, HIDING);

export function play({ level, informed, rules, seed, games, habit, fleets }: Batch): Tallies {
  const tallies: Tallies = { shots: new Map(), microseconds: new Map() };
  const bot = timed(informed ? informedMaster : BOTS[level], tallies.microseconds);
  for (let game = 0; game < games; game++) {
    // The fleet has a source of its own, so that every level meets the same fleets.
    const fleet = fleets?.[game] ?? HABITS[habit](rules, seeded(2 * (seed + game)));
    count(tallies.shots, hunt(bot, rules, fleet, seeded(2 * (seed + game) + 1)).length);
  }
  return tallies;
}

function timed(bot: Bot, microseconds: Tally): Bot {
  return (chart, rules, random) => {
    const start = performance.now();
    const cell = bot(chart, rules, random);
    count(microseconds, Math.round((performance.now() - start) * 1000));
    return cell;
  };
}
