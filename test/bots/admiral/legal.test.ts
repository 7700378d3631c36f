import { expect, test } from "vitest";
import { admiralAttack, admiralFleet } from "../../../src/bots/admiral/admiral.ts";
import { type History, MOST_MATCHES, type PastMatch } from "../../../src/bots/admiral/history.ts";
import { habitMaps } from "../../../src/bots/admiral/maps.ts";
import { everyShip, indexOf } from "../../../src/bots/admiral/ships.ts";
import { chooseAttack } from "../../../src/bots/levels.ts";
import { blankChart } from "../../../src/engine/board/chart.ts";
import { checkFleet } from "../../../src/engine/board/placement.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import type { Turn } from "../../../src/engine/match/turn.ts";
import { seeded } from "../../../src/engine/random.ts";
import { VARIANTS } from "../../../src/engine/variants/variants.ts";
import { admiralAgainst, oneShot } from "../../bench/bots/admiral.ts";
import { type Player, playMatch } from "../../bench/bots/skirmishes.ts";
import { MAY_TOUCH, rulesOf } from "../../support/fleets.ts";
import { rulesOf as oddRules } from "../brute-force.ts";
import { hunt } from "../hunt.ts";

const ODD_RULES = [
  oddRules(1, [1], true),
  oddRules(4, [4, 4, 4, 4], false),
  oddRules(5, [5, 5, 5], true),
  oddRules(13, [13, 7], false),
];

function matchUnder(rules: Rules, seed = 0): PastMatch {
  return { rules, fleet: randomFleet(rules, seeded(seed)), opening: [rules.size ** 2 - 1] };
}

const MIXED: History = [...ODD_RULES, MAY_TOUCH, ...VARIANTS.map((id) => rulesOf(id))].map((rules) =>
  matchUnder(rules),
);

const amateur: Player = (turn, random) => chooseAttack("amateur", turn, random);

function firstTurn(rules: Rules, count = 1, targets: number[] = []): Turn {
  return { chart: blankChart(rules), rules, count, targets, charges: 0, weapons: [] };
}

// A match throws if the engine refuses a move.
test.each(VARIANTS)("it wins at %s against a new fleet and a reused one, with a history of other rules", (variant) => {
  const rules = rulesOf(variant);
  const random = seeded(2);
  const reused = matchUnder(rules, 1);
  const history = [...MIXED, reused, reused];
  for (const fleet of [randomFleet(rules, random), reused.fleet]) {
    const own = admiralFleet(rules, random, history);
    expect(checkFleet(rules, own).ok).toBe(true);
    const players = [admiralAgainst(history, rules), amateur] as const;
    expect(playMatch(players, rules, [own, fleet], 0, random).result?.winner).toBe(0);
  }
});

test.each(ODD_RULES)("it hides, hunts and maps on a sea of $size with ships of $lengths", (rules) => {
  const fleet = admiralFleet(rules, seeded(1), MIXED);
  expect(checkFleet(rules, fleet).ok).toBe(true);
  hunt(oneShot(admiralAgainst(MIXED, rules)), rules, fleet, seeded(1));
  const { hiding, searching } = habitMaps(rules, MIXED);
  expect([hiding.length, searching.length]).toEqual([rules.size ** 2, rules.size ** 2]);
  expect([...hiding, ...searching].filter((value) => !(value >= 0 && value <= 1 + 1e-9))).toEqual([]);
});

test("it uses weapons in a skirmish", () => {
  const rules = rulesOf("skirmish");
  const fleet = randomFleet(rules, seeded(1));
  const { moves } = playMatch([admiralAgainst([], rules), amateur], rules, [fleet, fleet], 0, seeded(1));
  expect(moves.some(({ seat, weapon }) => seat === 0 && weapon)).toBe(true);
});

test("a salvo keeps the targets that are marked", () => {
  const { cells } = admiralAttack(firstTurn(rulesOf("salvo"), 5, [7, 8]), seeded(1), MIXED);
  expect(cells.slice(0, 2)).toEqual([7, 8]);
  expect(new Set(cells).size).toBe(5);
});

test("a seed replays from a copy of the history, and as the benchmark plays it", () => {
  const turn = firstTurn(rulesOf("salvo"), 5);
  const attack = admiralAttack(turn, seeded(1), MIXED);
  expect(admiralAttack(turn, seeded(1), JSON.parse(JSON.stringify(MIXED)))).toEqual(attack);
  expect(admiralAgainst(MIXED, turn.rules)(turn, seeded(1))).toEqual(attack);
});

test("what it keeps between moves changes none of them, even in a second game", () => {
  const history = [matchUnder(MAY_TOUCH)];
  const keeping = oneShot(admiralAgainst(history, MAY_TOUCH));
  const afresh = oneShot((turn, random) => admiralAttack(turn, random, history));
  for (const seed of [1, 2]) {
    const { fleet } = matchUnder(MAY_TOUCH, seed);
    expect(hunt(keeping, MAY_TOUCH, fleet, seeded(seed))).toEqual(hunt(afresh, MAY_TOUCH, fleet, seeded(seed)));
  }
});

test.each([1, 2, 7])("it finds each ship of length %i at its own index", (length) => {
  const ships = everyShip(length, 7);
  expect(ships.map((ship) => indexOf(ship, 7))).toEqual([...ships.keys()]);
});

test("matches beyond the limit are not read", () => {
  const old = { ...matchUnder(MAY_TOUCH, 99), opening: [0] };
  const latest = Array.from({ length: MOST_MATCHES }, (_, seed) => matchUnder(MAY_TOUCH, seed));
  expect(habitMaps(MAY_TOUCH, [old, ...latest])).toEqual(habitMaps(MAY_TOUCH, latest));
  expect(habitMaps(MAY_TOUCH, [old, ...latest.slice(1)])).not.toEqual(habitMaps(MAY_TOUCH, latest.slice(1)));
});

test("a fair duel teaches where a player searches, but not where they hide", () => {
  const duel = matchUnder(rulesOf("fair-duel"));
  const { hiding, searching } = habitMaps(MAY_TOUCH, [duel, duel]);
  expect(hiding).toEqual(habitMaps(MAY_TOUCH, []).hiding);
  expect(searching[99]).toBeGreaterThan(0.5);
});

test("in a fair duel it fires as Master does", () => {
  const turn = firstTurn(rulesOf("fair-duel"));
  const usual = matchUnder(rulesOf("classic"));
  expect(admiralAttack(turn, seeded(1), [usual, usual])).toEqual(chooseAttack("master", turn, seeded(1)));
});
