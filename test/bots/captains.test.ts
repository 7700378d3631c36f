import { expect, test } from "vitest";
import { starsEarned } from "../../src/analysis/goals.ts";
import { CAPTAIN_IDS } from "../../src/bots/bot.ts";
import { CAPTAINS } from "../../src/bots/captains/captains.ts";
import { chooseAttack } from "../../src/bots/levels.ts";
import { answerOnline, onlineFleet } from "../../src/bots/online.ts";
import { cellName } from "../../src/engine/board/cell.ts";
import { blankChart } from "../../src/engine/board/chart.ts";
import { checkFleet } from "../../src/engine/board/placement.ts";
import { cellsOf } from "../../src/engine/board/ship.ts";
import { apply } from "../../src/engine/match/match.ts";
import { viewFor } from "../../src/engine/match/secrecy.ts";
import { begunMatch } from "../../src/engine/match/start.ts";
import { seeded } from "../../src/engine/random.ts";
import { unwrap } from "../../src/engine/result.ts";
import { VARIANTS } from "../../src/engine/variants/variants.ts";
import { fight } from "../bench/voyage/fight.ts";
import { PLAYERS } from "../bench/voyage/players.ts";
import { cell, FLEET, fleet, NO_TOUCH, shipCells, WATER } from "../support/fleets.ts";

const seeds = (count: number) => [...Array(count).keys()];

const cellsHiddenBy = (id) => {
  const { rules } = CAPTAINS[id];
  return seeds(20).map((seed) => {
    const ships = unwrap(checkFleet(rules, onlineFleet(id, rules, seeded(seed), [])));
    return ships.map((ship) => cellsOf(ship, rules.size).map((at) => cellName(at, rules.size)));
  });
};

test("every variant appears, and nine captains have a habit", () => {
  const captains = Object.values(CAPTAINS);
  expect(new Set(captains.map(({ rules }) => rules.variant))).toEqual(new Set(VARIANTS));
  expect(captains.filter(({ hides, searches }) => hides || searches)).toHaveLength(9);
});

test.each([
  ["fisherman", (ship) => new Set(ship.map((name) => name.slice(1))).size === 1],
  ["smuggler", (ship) => ship.every((name) => /^[AJ]|^.(1|10)$/.test(name))],
  ["gunner", (ship) => ship.every((name) => /^[B-I][2-9]$/.test(name))],
  ["diver", (ship) => ship.every((name) => /[4-8]/.test(name))],
  ["corsair", (ship) => ship.length === 2 || ship.some((name) => /^[AJ](1|10)$/.test(name))],
  ["commodore", (ship) => ship.some((name) => /^[BDFHJ]([2468]|10)$/.test(name))],
])("the %s hides as the review says", (id, keepsTo) => {
  expect(cellsHiddenBy(id).flat().every(keepsTo)).toBe(true);
});

test("the merchant's fleet fits a square of six, which moves about", () => {
  const columns = cellsHiddenBy("merchant").map((ships) => ships.flat().map((name) => name.charCodeAt(0)));
  expect(Math.max(...columns.map((used) => Math.max(...used) - Math.min(...used)))).toBe(5);
  expect(new Set(columns.flat()).size).toBe(10);
});

test.each([
  ["navigator", /^(D4|E5|F6|G7|G4|F5|E6|D7)$/],
  ["keeper", /^.1$/],
] as const)("the %s opens where the review says", (bot, where) => {
  const { rules } = CAPTAINS[bot];
  const turn = { chart: blankChart(rules), rules, count: 1, targets: [], charges: 0, weapons: [] };
  for (const seed of seeds(10))
    expect(cellName(answerOnline({ ...turn, bot, seed, history: [] }).cells[0], 10)).toMatch(where);
});

test.each(CAPTAIN_IDS)("all three of the %s's stars can be earned", (id) => {
  // Against the Admiral a careful player seldom wins with ships to spare, and each fight is slow.
  const master = { ...PLAYERS.careful, fire: (_, turn, random) => chooseAttack("master", turn, random) };
  const held = [false, false, false];
  for (let seed = 0; seed < 100 && held.includes(false); seed++) {
    const { stars } = fight(id, id === "admiral" ? master : PLAYERS.hinted, seed);
    for (const star of [0, 1, 2]) held[star] ||= stars[star];
  }
  expect(held).toEqual([true, true, true]);
});

/** The player fires these shots and then sinks FLEET. The captain only ever misses. */
function after(shots: string) {
  let match = begunMatch(NO_TOUCH, seeded(1), fleet());
  const play = (command) => {
    match = unwrap(apply(match, command));
  };
  play({ type: "place", seat: 0, ships: fleet(FLEET) });
  play({ type: "ready", seat: 0, draw: 0 });
  for (const [at, name] of [...new Set([...shots.split(" "), ...shipCells()])].entries()) {
    for (const [seat, target] of [name, WATER[at]].entries()) {
      if (!match.result)
        play({ type: "fire", seat, cells: [cell(target)], turn: match.moves.length, at, author: "player" });
    }
  }
  return viewFor(match, 0);
}

test.each([
  ["follow-up", "A1 B1", "A1 E5"],
  ["corners-first", "J1 A10 J10 J9 A1", "J1 A10 E5"],
  ["checkerboard", "A1 A2 A3 A4 A5 C1 D1 E1 F1 H4 H3 H5 C7 D7 E7 J10", "A1 A2 A3 A4 A5 D1"],
  ["no-waste", "A1 B1", "A1 B2"],
] as const)("the goal %s is met after %s, and not after %s", (goal, good, bad) => {
  const earned = (shots) => starsEarned({ goals: [goal, { kind: "shots", count: 17 }] }, after(shots))[1];
  expect([earned(good), earned(bad)]).toEqual([true, false]);
});

test("a goal of shots is met at its count, and not beyond it", () => {
  const earned = (count) => starsEarned({ goals: ["coast-only", { kind: "shots", count }] }, after("E5"));
  expect([earned(18), earned(17)]).toEqual([
    [true, false, true],
    [true, false, false],
  ]);
});
