import { describe, expect, test } from "vitest";
import { beginner } from "../../src/bots/beginner.ts";
import { oddsOf } from "../../src/bots/odds.ts";
import { surveyOf } from "../../src/bots/survey.ts";
import { blankChart, type Chart } from "../../src/engine/board/chart.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { isDefeated } from "../../src/engine/board/sea.ts";
import { pick, seeded } from "../../src/engine/random.ts";
import { everySea, rulesOf, SMALL_RULES, shareOfHits, stillFitting } from "./brute-force.ts";
import { chancesOf } from "./chances.ts";
import { afterShot } from "./hunt.ts";

/** Every chart of some hunts at random, each with its true chances: of any ship, and of one already hit. */
function* chartsOf(rules: Rules, hunts: number): Generator<[Chart, number[], number[]]> {
  const all = everySea(rules);
  const random = seeded(1);
  for (let round = 0; round < hunts; round++) {
    let fitting = all;
    for (let sea = pick(all, random); !isDefeated(sea); ) {
      yield [sea.chart, shareOfHits(rules, fitting), shareOfHits(rules, fitting, "hit")];
      const cell = beginner(sea.chart, rules, random);
      sea = afterShot(rules, sea, cell);
      fitting = stillFitting(rules, fitting, cell, sea.chart);
    }
  }
}

function widestGap(chances: readonly number[] | undefined, truth: readonly number[]): number {
  return Math.max(...truth.map((chance, cell) => Math.abs(chance - (chances?.[cell] ?? Infinity))));
}

describe.each(SMALL_RULES)("on a sea of $size with ships of $lengths, no touching $noTouch", (rules) => {
  const charts = [...chartsOf(rules, 5)];

  test("with no limit on draws, the odds are those of brute force", () => {
    expect(charts.some(([chart]) => chart.marks.includes("hit") && chart.sunk.length > 0)).toBe(true);
    for (const [chart, truth] of charts) {
      expect(widestGap(chancesOf(chart, rules, Infinity, seeded(2)), truth)).toBeLessThan(1e-9);
    }
  });

  test("the odds that Master finishes a ship by are those of brute force too", () => {
    for (const [chart, , truth] of charts) {
      const { hitShip } = oddsOf(surveyOf(chart, rules), Infinity, seeded(2));
      const onOpenCells = chart.marks.map((mark, cell) => (mark === "unknown" ? hitShip[cell] : 0));
      expect(widestGap(onOpenCells, truth)).toBeLessThan(1e-9);
    }
  });

  test("with a limit they are near, and an empty cell still gets no chance", () => {
    for (const [chart, truth] of charts) {
      const chances = chancesOf(chart, rules, 2000, seeded(3));
      expect(widestGap(chances, truth)).toBeLessThan(0.05);
      expect(chances?.filter((chance, cell) => chance > 0 && truth[cell] === 0)).toEqual([]);
    }
  });
});

test("the chances of a huge fleet add up to its cells", () => {
  const rules = rulesOf(26, new Array<number>(110).fill(1), false);
  const chances = chancesOf(blankChart(rules), rules, 5, seeded(4)) ?? [];
  expect(chances.reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(110);
});

test("a chart that no layout fits has no odds", () => {
  const chart: Chart = { marks: ["unknown", "miss", "miss", "unknown"], sunk: [] };
  expect(chancesOf(chart, rulesOf(2, [2], false), Infinity, seeded(5))).toBeUndefined();
});
