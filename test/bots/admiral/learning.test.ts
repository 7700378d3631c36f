import { expect, test } from "vitest";
import { admiralFleet } from "../../../src/bots/admiral/admiral.ts";
import { habitMaps } from "../../../src/bots/admiral/maps.ts";
import { hideFleet } from "../../../src/bots/levels.ts";
import type { Cell } from "../../../src/engine/board/cell.ts";
import { cellsOf, type Fleet } from "../../../src/engine/board/ship.ts";
import { type Random, seeded } from "../../../src/engine/random.ts";
import { type Career, PLAYERS, times } from "../../bench/admiral/players.ts";
import { admiralAgainst, historyOf, oneShot } from "../../bench/bots/admiral.ts";
import { HABITS } from "../../bench/bots/habits.ts";
import { huntBySalvos } from "../../bench/bots/salvos.ts";
import { fleet, MAY_TOUCH, rulesOf } from "../../support/fleets.ts";
import { hunt } from "../hunt.ts";

const CELLS = [...Array(100).keys()];
const BORDER = CELLS.filter((cell) => cell < 10 || cell >= 90 || cell % 10 === 0 || cell % 10 === 9);

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const seeds = (length: number): Random[] => Array.from({ length }, (_, seed) => seeded(seed));

function meanShots(career: Career, players: number): number {
  return mean(
    seeds(players).map((random) => {
      const fleets = career(MAY_TOUCH, random);
      const admiral = admiralAgainst(historyOf(fleets.slice(0, -1), MAY_TOUCH), MAY_TOUCH);
      return hunt(oneShot(admiral), MAY_TOUCH, fleets[fleets.length - 1], random).length;
    }),
  );
}

function shareOnBorder(fleets: readonly Fleet[], rules = MAY_TOUCH): number {
  const { hiding } = habitMaps(MAY_TOUCH, historyOf(fleets, rules));
  return BORDER.reduce((sum, cell) => sum + hiding[cell], 0) / hiding.reduce((sum, chance) => sum + chance);
}

// Master takes at least 43 shots against each of these players.
test.each([
  ["alongside", 32],
  ["reuses", 25],
  ["changes", 38],
] as const)("after ten games it sinks the fleets of %s in under %i shots", (player, most) => {
  expect(meanShots(PLAYERS[player], 5)).toBeLessThan(most);
});

test("its salvos use what it has learned", () => {
  const rules = rulesOf("salvo", false);
  const shots = seeds(3).map((random) => {
    const [last, ...earlier] = PLAYERS.alongside(rules, random);
    const admiral = admiralAgainst(historyOf(earlier, rules), rules);
    return huntBySalvos((turn) => [...admiral(turn, random).cells], rules, last, random);
  });
  expect(mean(shots)).toBeLessThan(40);
});

// People put 39% of their ships' cells on the border, and Shuffle puts 29% there.
test("it expects of a newcomer what people do, and less of that from one who shuffles", () => {
  expect(shareOnBorder([])).toBeCloseTo(0.39, 1);
  expect(mean(seeds(8).map((random) => shareOnBorder(PLAYERS.shuffles(MAY_TOUCH, random))))).toBeLessThan(0.33);
});

// People put a ship in a given corner 17 to 18% of the time, and Shuffle 8%.
test("it goes on expecting ships in the corners from players who hide as people do", () => {
  const histories = seeds(8).map((random) => historyOf(times(12, HABITS.people)(MAY_TOUCH, random), MAY_TOUCH));
  expect(mean(histories.map((history) => habitMaps(MAY_TOUCH, history).hiding[0]))).toBeGreaterThan(0.13);
});

test("a habit carries over from a smaller sea", () => {
  const rules = rulesOf("skirmish");
  expect(shareOnBorder(times(5, HABITS.alongside)(rules, seeded(1)), rules)).toBeGreaterThan(0.85);
});

test("the latest habit counts, and not the commonest", () => {
  const old = times(9, HABITS.alongside)(MAY_TOUCH, seeded(1));
  const recent = times(3, HABITS.packed)(MAY_TOUCH, seeded(1));
  expect(shareOnBorder([...old, ...recent])).toBeLessThan(0.4);
  expect(shareOnBorder([...recent, ...old])).toBeGreaterThan(0.85);
});

test("a player who drops a habit to fool it gains little", () => {
  const feint: Career = (rules, random) => [
    ...times(10, HABITS.alongside)(rules, random),
    HABITS.packed(rules, random),
  ];
  expect(meanShots(feint, 5)).toBeLessThan(55);
});

test("a fleet that was used twice is sunk without a miss", () => {
  expect(meanShots(() => [fleet(), fleet(), fleet()], 1)).toBe(17);
});

test("it hides away from a player's usual opening, in a new way each time", () => {
  const opening: Cell[] = BORDER.filter((cell) => cell < 50);
  const history = Array.from({ length: 5 }, () => ({ rules: MAY_TOUCH, fleet: fleet(), opening }));
  const cellsFound = (ships: Fleet): number =>
    ships.flatMap((ship) => cellsOf(ship, 10)).filter((cell) => opening.includes(cell)).length;
  const fleets = seeds(20).map((random) => admiralFleet(MAY_TOUCH, random, history));
  expect(mean(fleets.map(cellsFound))).toBeLessThan(0.5);
  expect(mean(seeds(20).map((random) => cellsFound(hideFleet("master", MAY_TOUCH, random))))).toBeGreaterThan(3);
  expect(new Set(fleets.map((ships) => JSON.stringify(ships))).size).toBe(20);
});

test("the map of searching ranks cells by how soon and how lately they were fired at", () => {
  const history = [
    [10, 20],
    [30, 40],
  ].map((opening) => ({ rules: MAY_TOUCH, fleet: fleet(), opening }));
  const { searching } = habitMaps(MAY_TOUCH, history);
  const ranked = CELLS.filter((cell) => searching[cell] > 0).sort((one, other) => searching[other] - searching[one]);
  expect(ranked).toEqual([30, 40, 10, 20]);
});
