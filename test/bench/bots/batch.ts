import type { Bot, Level, SalvoBot } from "../../../src/bots/bot.ts";
import { HIDING } from "../../../src/bots/hiding.ts";
import { BOTS, chooseShots } from "../../../src/bots/levels.ts";
import { master } from "../../../src/bots/master.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import { seeded } from "../../../src/engine/random.ts";
import { hunt } from "../../bots/hunt.ts";
import { HABITS, type Habit } from "./habits.ts";
import { beatsYardstick, huntBySalvos, likeliestCells } from "./salvos.ts";
import { count, type Tally } from "./tally.ts";

/** Games with consecutive seeds. A game depends only on its seed, however the games are split among processes. */
export interface Batch {
  readonly level: Level;
  /** Whether Master hunts with the weights that it uses to hide its own fleet. */
  readonly informed: boolean;
  readonly rules: Rules;
  readonly seed: number;
  readonly games: number;
  readonly habit: Habit;
  /** A fleet for each game. If these are given, no fleet is drawn. */
  readonly fleets: readonly Fleet[] | undefined;
}

export interface Tallies {
  /** Per game. */
  readonly shots: Tally;
  /** Per turn, by the wall clock. */
  readonly microseconds: Tally;
  /** In salvo, each match against the `likeliestCells` bot: 1 for a win, and 0 for a loss. */
  readonly wins: Tally;
  /** In salvo, the shots that the `likeliestCells` bot needs for the same fleets. */
  readonly yardstick: Tally;
}

export const noTallies = (): Tallies => ({
  shots: new Map(),
  microseconds: new Map(),
  wins: new Map(),
  yardstick: new Map(),
});

const informedMaster: Bot = (chart, rules, random) => master(chart, rules, random, HIDING);

export function play({ level, informed, rules, seed, games, habit, fleets }: Batch): Tallies {
  const tallies = noTallies();
  const salvo = timed<SalvoBot>((turn, random) => chooseShots(level, turn, random), tallies.microseconds);
  const bot = timed(informed ? informedMaster : BOTS[level], tallies.microseconds);
  for (let game = 0; game < games; game++) {
    // The fleet has its own random source, so that every level hunts the same fleets.
    const fleet = fleets?.[game] ?? HABITS[habit](rules, seeded(2 * (seed + game)));
    const random = seeded(2 * (seed + game) + 1);
    if (rules.variant === "salvo") {
      count(tallies.shots, huntBySalvos(salvo, rules, fleet, random));
      count(tallies.yardstick, huntBySalvos(likeliestCells, rules, fleet, random));
      count(tallies.wins, Number(beatsYardstick(salvo, rules, fleet, (seed + game) % 2 ? 1 : 0, random)));
    } else {
      count(tallies.shots, hunt(bot, rules, fleet, random).length);
    }
  }
  return tallies;
}

function timed<Choose extends Bot | SalvoBot>(choose: Choose, microseconds: Tally): Choose {
  return ((...asked) => {
    const start = performance.now();
    const chosen = Reflect.apply(choose, undefined, asked);
    count(microseconds, Math.round((performance.now() - start) * 1000));
    return chosen;
  }) as Choose;
}
