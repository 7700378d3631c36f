import type { Bot } from "../bots/bot.ts";
import { master } from "../bots/master.ts";
import { professional } from "../bots/professional.ts";
import type { Shot } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { isDefeated, newSea, strike } from "../engine/board/sea.ts";
import type { Fleet } from "../engine/board/ship.ts";
import { randomFleet } from "../engine/board/shuffle.ts";
import { type Random, seeded } from "../engine/random.ts";
import { unwrap } from "../engine/result.ts";

const COACH_HUNTS = 200;
const PAR_HUNTS = 21;

export interface Hidden {
  readonly rules: Rules;
  readonly fleet: Fleet;
}

/** How long a fleet survived simulated hunts by Professional. */
export interface FleetTest {
  readonly fleet: Fleet;
  readonly hunts: number;
  /** The mean number of shots that it took to sink the fleet. */
  readonly lasts: number;
  /** The same mean for random fleets. */
  readonly usual: number;
  /** For each ship, the share of hunts in which it sank first. */
  readonly fallsFirst: readonly number[];
}

export function testFleet({ rules, fleet }: Hidden): FleetTest {
  const huntsOf = (hide: (random: Random) => Fleet): Shot[][] =>
    Array.from({ length: COACH_HUNTS }, (_, seed) => {
      const random = seeded(seed);
      return huntDown(professional, { rules, fleet: hide(random) }, random);
    });
  const meanShots = (hunts: Shot[][]): number => hunts.reduce((sum, shots) => sum + shots.length, 0) / hunts.length;
  const own = huntsOf(() => fleet);
  const firsts = own.map((shots) => shots.find((shot) => shot.outcome === "sunk")?.sunk.index);
  return {
    fleet,
    hunts: COACH_HUNTS,
    lasts: meanShots(own),
    usual: meanShots(huntsOf((random) => randomFleet(rules, random))),
    fallsFirst: fleet.map((_, index) => firsts.filter((first) => first === index).length / COACH_HUNTS),
  };
}

/** The median number of shots in Master's seeded hunts of the fleet. */
export function parOf(hidden: Hidden): number {
  const scores = Array.from({ length: PAR_HUNTS }, (_, seed) => huntDown(master, hidden, seeded(seed)).length);
  return scores.sort((one, other) => one - other)[(PAR_HUNTS - 1) / 2] ?? 0;
}

function huntDown(bot: Bot, { rules, fleet }: Hidden, random: Random): Shot[] {
  const shots: Shot[] = [];
  for (let sea = newSea(rules, fleet); !isDefeated(sea); ) {
    const struck = unwrap(strike(rules, sea, bot(sea.chart, rules, random)));
    sea = struck.sea;
    shots.push(struck.shot);
  }
  return shots;
}
