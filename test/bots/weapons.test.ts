import { describe, expect, test } from "vitest";
import { appraisalsOf } from "../../src/bots/appraisal.ts";
import { LEVELS } from "../../src/bots/bot.ts";
import { chooseAttack } from "../../src/bots/levels.ts";
import { type Chart, cellsMarked } from "../../src/engine/board/chart.ts";
import { launch } from "../../src/engine/board/launch.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { isDefeated, newSea, type Sea } from "../../src/engine/board/sea.ts";
import { randomFleet } from "../../src/engine/board/shuffle.ts";
import { type Attack, areaOf, WEAPONS } from "../../src/engine/board/weapons.ts";
import type { Turn } from "../../src/engine/match/turn.ts";
import { pick, seeded } from "../../src/engine/random.ts";
import { unwrap } from "../../src/engine/result.ts";
import { botMatch } from "../analysis/play.ts";
import { huntWithWeapons, OPPONENTS, type Player } from "../bench/bots/skirmishes.ts";
import { rulesOf } from "../support/fleets.ts";
import { everySea, SMALL_RULES, shareOfHits, stillFitting } from "./brute-force.ts";
import { chancesOf } from "./chances.ts";
import { afterShot } from "./hunt.ts";

const SKIRMISH = rulesOf("skirmish");

const use = (rules: Rules, sea: Sea, { weapon = "sonar", cells }: Attack) => unwrap(launch(rules, sea, weapon, cells));
const armedTurn = (chart: Chart, rules: Rules): Turn => ({
  chart,
  rules,
  count: 1,
  targets: [],
  charges: 9,
  weapons: WEAPONS,
});

/** Every chart of some hunts at random that use the sonar, each with all the seas that fit it. */
function* soundedCharts(rules: Rules, hunts: number): Generator<[Chart, Sea[]]> {
  const all = everySea(rules);
  const random = seeded(1);
  for (let round = 0; round < hunts; round++) {
    let fitting = all;
    for (let sea = pick(all, random), moves = 0; !isDefeated(sea); moves++) {
      const cell = pick(cellsMarked(sea.chart, "unknown"), random);
      if (moves % 3 === 0) {
        const { sea: sounded, reading } = use(rules, sea, { cells: [cell] });
        sea = sounded;
        fitting = fitting
          .map((other) => use(rules, other, { cells: [cell] }))
          .flatMap((other) => (other.reading === reading ? [other.sea] : []));
      } else {
        sea = afterShot(rules, sea, cell);
        fitting = stillFitting(rules, fitting, cell, sea.chart);
      }
      if (!isDefeated(sea)) yield [sea.chart, fitting];
    }
  }
}

describe.each(SMALL_RULES)("on a sea of $size with ships of $lengths, no touching $noTouch", (rules) => {
  const charts = [...soundedCharts(rules, 4)];

  test.each([
    [Infinity, 1e-9],
    [2000, 0.05],
  ])("with sonar readings and %d draws, the odds are within %d of brute force", (draws, gap) => {
    const counts = charts.map(([{ readings = [] }]) => readings.map(({ unhit }) => unhit));
    expect(counts.some((unhit) => unhit.includes(0) && unhit.filter(Boolean).length > 1)).toBe(true);
    for (const [chart, fitting] of charts) {
      const chances = chancesOf(chart, rules, draws, seeded(2));
      const gaps = shareOfHits(rules, fitting).map((truth, cell) => Math.abs(truth - chances[cell]));
      expect(Math.max(...gaps)).toBeLessThan(gap);
    }
  });

  test("each aim is expected to hit as often as it does on the seas that fit", () => {
    const [chart, fitting] = charts.find(([, seas]) => seas.length < 200);
    const appraisals = appraisalsOf(armedTurn(chart, rules), seeded(3), Infinity);
    expect(new Set(appraisals.map(({ weapon }) => weapon))).toEqual(new Set(WEAPONS));
    for (const aim of appraisals) {
      const hits = fitting.flatMap((sea) => use(rules, sea, aim).shots).filter(({ outcome }) => outcome !== "miss");
      expect(aim.hits).toBeCloseTo(hits.length / fitting.length, 9);
    }
  });
});

// A match throws at a move that the engine refuses.
test.each(LEVELS)("%s finishes skirmishes with accepted moves, and uses every weapon", (level) => {
  const matches = Array.from({ length: 15 }, (_, seed) => botMatch([level, level], SKIRMISH, seed));
  expect(new Set(matches.map(({ result }) => result.reason))).toEqual(new Set(["sunk"]));
  const used = matches.flatMap(({ moves }) => moves.flatMap(({ weapon }) => weapon ?? []));
  expect(new Set(used)).toEqual(new Set(WEAPONS));
});

test("each level needs fewer turns than the one below, and Master fewer than with no weapons", () => {
  const meanTurns = (player: Player): number => {
    const hunts = Array.from({ length: 60 }, (_, seed) =>
      huntWithWeapons(player, SKIRMISH, randomFleet(SKIRMISH, seeded(seed)), seeded(-seed)),
    );
    return hunts.reduce((sum, turns) => sum + turns) / hunts.length;
  };
  const turns = LEVELS.map((level) => meanTurns((turn, random) => chooseAttack(level, turn, random)));
  expect(turns).toEqual(turns.toSorted((one, other) => other - one));
  expect(turns.at(-1)).toBeLessThan(meanTurns(OPPONENTS.unarmed()) - 4);
});

test.each(LEVELS.slice(1))("%s fires no plain shot where a sonar found nothing", (level) => {
  const random = seeded(4);
  const middle = 27;
  const { chart: blank } = newSea(SKIRMISH, []);
  const turn = { ...armedTurn({ ...blank, readings: [{ centre: middle, unhit: 0 }] }, SKIRMISH), weapons: [] };
  const shots = Array.from({ length: 40 }, () => chooseAttack(level, turn, random).cells[0]);
  expect(shots.filter((cell) => areaOf("sonar", [middle], SKIRMISH.size).includes(cell))).toEqual([]);
});
