import { MOST_MATCHES } from "../../../src/bots/admiral/history.ts";
import type { Bot, SalvoBot } from "../../../src/bots/bot.ts";
import { HIDING } from "../../../src/bots/hiding.ts";
import { BOTS, chooseAttack, chooseShots } from "../../../src/bots/levels.ts";
import { master } from "../../../src/bots/master.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import { seeded } from "../../../src/engine/random.ts";
import { variantOf } from "../../../src/engine/variants/variants.ts";
import { hunt } from "../../bots/hunt.ts";
import { admiralAgainst, type BenchLevel, historyOf, oneShot } from "./admiral.ts";
import { HABITS, type Habit } from "./habits.ts";
import { beatsYardstick, huntBySalvos, likeliestCells } from "./salvos.ts";
import { huntWithWeapons, OPPONENTS, type Opponent, type Player, playMatch, turnsBy } from "./skirmishes.ts";
import { count, type Tally } from "./tally.ts";
import { packUses } from "./uses.ts";

/** Games with consecutive seeds. Their results are the same however the games are split among processes. */
export interface Batch {
  readonly level: BenchLevel;
  /** Whether Master hunts with the weights that it uses to hide its own fleet. */
  readonly informed: boolean;
  readonly rules: Rules;
  readonly seed: number;
  readonly games: number;
  readonly habit: Habit;
  /** A fleet for each game. If these are given, no fleet is drawn. */
  readonly fleets: readonly Fleet[] | undefined;
  /** The fleets of the games before the first, which the Admiral learns from. */
  readonly earlier?: readonly Fleet[];
  /** In skirmish, whom the level plays whole matches against. With nobody, it hunts alone. */
  readonly against?: Opponent;
}

export interface Tallies {
  /** Per game. In skirmish these are turns, and in its whole matches the winner's. */
  readonly shots: Tally;
  /** Per move, by the wall clock. */
  readonly microseconds: Tally;
  /** Each match, which in salvo is against the `likeliestCells` bot: 1 for a win, and 0 for a loss. */
  readonly wins: Tally;
  /** In salvo, the shots that the `likeliestCells` bot needs for the same fleets. */
  readonly yardstick: Tally;
  /** In skirmish, 1 for each match that the side that fired first won, and 0 for each other. */
  readonly firstWins: Tally;
  /** In skirmish, the weapons that the level used in each match, as `packUses` gives them. */
  readonly uses: Tally;
}

export const noTallies = (): Tallies => ({
  shots: new Map(),
  microseconds: new Map(),
  wins: new Map(),
  yardstick: new Map(),
  firstWins: new Map(),
  uses: new Map(),
});

const informedMaster: Bot = (chart, rules, random) => master(chart, rules, random, HIDING);

export function fleetOf({ fleets, habit, rules, seed }: Batch, game: number): Fleet {
  // The fleet has its own random source, so that every level hunts the same fleets.
  return fleets?.[game] ?? HABITS[habit](rules, seeded(2 * (seed + game)));
}

/** The level's ways of choosing a shot, a salvo, and a move with weapons. */
function playersOf({ level, informed, rules }: Batch, earlier: readonly Fleet[]): [Bot, SalvoBot, Player] {
  if (level === "admiral") {
    const admiral = admiralAgainst(historyOf(earlier.slice(-MOST_MATCHES), rules), rules);
    return [oneShot(admiral), (turn, random) => [...admiral(turn, random).cells], admiral];
  }
  return [
    informed ? informedMaster : BOTS[level],
    (turn, random) => chooseShots(level, turn, random),
    (turn, random) => chooseAttack(level, turn, random),
  ];
}

export function play(batch: Batch): Tallies {
  const { rules, seed, games, habit, against } = batch;
  const tallies = noTallies();
  const earlier = [...(batch.earlier ?? [])];
  for (let game = 0; game < games; game++) {
    const players = playersOf(batch, earlier);
    const bot = timed(players[0], tallies.microseconds);
    const salvo = timed(players[1], tallies.microseconds);
    const armed = timed(players[2], tallies.microseconds);
    const fleet = fleetOf(batch, game);
    earlier.push(fleet);
    const random = seeded(2 * (seed + game) + 1);
    if (against) {
      const first = (seed + game) % 2 ? 1 : 0;
      const own = HABITS[habit](rules, random);
      const match = playMatch([armed, OPPONENTS[against]()], rules, [own, fleet], first, random);
      const winner = match.result?.winner ?? 0;
      count(tallies.shots, turnsBy(match, winner));
      count(tallies.wins, Number(winner === 0));
      count(tallies.firstWins, Number(winner === first));
      count(tallies.uses, packUses(match.moves.filter(({ seat }) => seat === 0)));
    } else if (variantOf(rules).weaponCosts) {
      count(tallies.shots, huntWithWeapons(armed, rules, fleet, random));
    } else if (rules.variant === "salvo") {
      count(tallies.shots, huntBySalvos(salvo, rules, fleet, random));
      count(tallies.yardstick, huntBySalvos(likeliestCells, rules, fleet, random));
      count(tallies.wins, Number(beatsYardstick(salvo, rules, fleet, (seed + game) % 2 ? 1 : 0, random)));
    } else {
      count(tallies.shots, hunt(bot, rules, fleet, random).length);
    }
  }
  return tallies;
}

function timed<Choose extends Bot | SalvoBot | Player>(choose: Choose, microseconds: Tally): Choose {
  return ((...asked) => {
    const start = performance.now();
    const chosen = Reflect.apply(choose, undefined, asked);
    count(microseconds, Math.round((performance.now() - start) * 1000));
    return chosen;
  }) as Choose;
}
