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

/** The shots in one game, with Master and then with the Admiral. */
export type Trial = (rules: Rules, seed: number) => [master: number, admiral: number];

/** Both hunt the last fleet of one simulated player, with the same random numbers. */
export function hunting(career: Career): Trial {
  return (rules, seed) => {
    const fleets = career(rules, seeded(2 * seed));
    const admiral = oneShot(admiralAgainst(historyOf(fleets.slice(0, -1), rules), rules));
    const shotsBy = (bot: Bot): number => hunt(bot, rules, fleets.at(-1) ?? [], seeded(2 * seed + 1)).length;
    return [shotsBy(master), shotsBy(admiral)];
  };
}

/** One simulated hunter plays the Admiral for some games, and then hunts a fleet of each. */
export function hiding(newHunter: (rules: Rules, random: Random) => Bot): Trial {
  return (rules, seed) => {
    const random = seeded(seed);
    const hunter = newHunter(rules, random);
    const shotsAt = (fleet: Fleet) => hunt(hunter, rules, fleet, random);
    const history: PastMatch[] = [];
    while (history.length < GAMES_BEFORE) {
      history.push({
        rules,
        fleet: randomFleet(rules, random),
        opening: shotsAt(admiralFleet(rules, random, history)),
      });
    }
    return [shotsAt(hideFleet("master", rules, random)).length, shotsAt(admiralFleet(rules, random, history)).length];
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
