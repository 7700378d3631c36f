import { admiralAttack, admiralFleet } from "../../../src/bots/admiral/admiral.ts";
import { MOST_MATCHES, type PastMatch } from "../../../src/bots/admiral/history.ts";
import type { Bot } from "../../../src/bots/bot.ts";
import { hideFleet } from "../../../src/bots/levels.ts";
import { master } from "../../../src/bots/master.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import { type Random, seeded } from "../../../src/engine/random.ts";
import { hunt } from "../../bots/hunt.ts";
import { admiralAgainst, historyOf, oneShot } from "../bots/admiral.ts";
import { HABITS } from "../bots/habits.ts";
import { huntWithWeapons, type Player } from "../bots/skirmishes.ts";
import { type Career, GAMES_BEFORE, times } from "./players.ts";

/** Sets up one simulated player, and gives the functions that play a game with each bot and count its shots. */
export type Trial = (rules: Rules, seed: number) => Record<"master" | "admiral", () => number>;

/** Both hunt the last fleet of one simulated player, with the same random numbers. */
export function hunting(career: Career): Trial {
  return (rules, seed) => {
    const fleets = career(rules, seeded(2 * seed));
    const admiral = oneShot(admiralAgainst(historyOf(fleets.slice(0, -1), rules), rules));
    const shotsBy = (bot: Bot): number => hunt(bot, rules, fleets.at(-1) ?? [], seeded(2 * seed + 1)).length;
    return { master: () => shotsBy(master), admiral: () => shotsBy(admiral) };
  };
}

/** One simulated hunter plays the Admiral for some games, and then hunts a fleet of each. */
export function hiding(newHunter: (rules: Rules, random: Random) => Bot): Trial {
  return (rules, seed) => {
    const random = seeded(2 * seed);
    const hunter = newHunter(rules, random);
    const history: PastMatch[] = [];
    while (history.length < GAMES_BEFORE) {
      const opening = hunt(hunter, rules, admiralFleet(rules, random, history), random);
      history.push({ rules, fleet: randomFleet(rules, random), opening });
    }
    const shotsAt = (hide: (random: Random) => Fleet): number => {
      const last = seeded(2 * seed + 1);
      return hunt(hunter, rules, hide(last), last).length;
    };
    return {
      master: () => shotsAt((last) => hideFleet("master", rules, last)),
      admiral: () => shotsAt((last) => admiralFleet(rules, last, history)),
    };
  };
}

/** The processor's microseconds for each move of one game. Every move studies the longest history afresh. */
export function thinking(rules: Rules, seed: number): number[] {
  const random = seeded(seed);
  const history = historyOf(times(MOST_MATCHES, HABITS.people)(rules, random), rules);
  const microseconds: number[] = [];
  const timed: Player = (turn) => {
    const start = process.cpuUsage();
    const attack = admiralAttack(turn, random, history);
    const { user, system } = process.cpuUsage(start);
    microseconds.push(user + system);
    return attack;
  };
  huntWithWeapons(timed, rules, HABITS.people(rules, random), random);
  return microseconds;
}
