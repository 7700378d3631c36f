import { expect, test } from "vitest";
import { whyEmpty } from "../../src/analysis/emptiness.ts";
import { judge } from "../../src/analysis/grade.ts";
import { playoutsFrom } from "../../src/analysis/playout.ts";
import { judgeHunt, marksmanshipOf, reviewOf, turningPoint } from "../../src/analysis/review.ts";
import { testFleet } from "../../src/analysis/trials.ts";
import { chanceOfWinning } from "../../src/analysis/winning.ts";
import { LEVELS } from "../../src/bots/bot.ts";
import { master } from "../../src/bots/master.ts";
import { positionAt } from "../../src/bots/position.ts";
import { professional } from "../../src/bots/professional.ts";
import { surveyOf } from "../../src/bots/survey.ts";
import { blankChart, cellsMarked } from "../../src/engine/board/chart.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { randomFleet } from "../../src/engine/board/shuffle.ts";
import { replayHunt } from "../../src/engine/match/hunt.ts";
import { opponentOf } from "../../src/engine/match/seat.ts";
import { viewFor } from "../../src/engine/match/secrecy.ts";
import { seeded } from "../../src/engine/random.ts";
import { chancesOf } from "../bots/chances.ts";
import { hunt } from "../bots/hunt.ts";
import { cell, FLEET, fleet, MAY_TOUCH, NO_TOUCH, rulesOf, shipCells } from "../support/fleets.ts";
import { botMatch } from "./play.ts";

const SMALL: Rules = { variant: "classic", size: 5, lengths: [3, 2, 2], noTouch: false, fireAgain: false };

const chartAfter = (cells: string, rules = NO_TOUCH) =>
  replayHunt(
    rules,
    fleet(FLEET),
    cells.split(" ").map((name) => cell(name)),
  ).sea.chart;

test.each([
  ["D7", "E8", NO_TOUCH, { reason: "diagonal", hit: "D7" }],
  ["D7", "E8", MAY_TOUCH, undefined],
  ["A9 B10", "A10", MAY_TOUCH, { reason: "no-room", shortest: 2 }],
])("after %s, %s is judged", (cells, at, rules, why) => {
  expect(whyEmpty(chartAfter(cells, rules), rules, cell(at))).toEqual(why);
});

test.each([false, true])("a cell is called empty just when no layout covers it (no touching: %s)", (noTouch) => {
  const rules = { ...SMALL, noTouch };
  const reasons = new Set<string | undefined>();
  for (let seed = 0; seed < 25; seed++) {
    const { seas, moves } = botMatch(["beginner", "beginner"], rules, seed);
    const cells = moves.filter(({ seat }) => seat === 0).map(({ shots }) => shots[0].cell);
    const { chart } = replayHunt(rules, seas[1].fleet, cells.slice(0, 4 + (seed % 8))).sea;
    const exact = chancesOf(chart, rules, Infinity, seeded(0));
    for (const open of cellsMarked(chart, "unknown")) {
      const why = whyEmpty(chart, rules, open);
      reasons.add(why?.reason);
      expect(why !== undefined).toBe(exact[open] === 0);
    }
  }
  expect(reasons.size).toBe(noTouch ? 5 : 3);
});

test("a grade goes by the odds and not by the outcome, and a salvo's not by the order of aiming", () => {
  const [middle] = judge(blankChart(MAY_TOUCH), MAY_TOUCH, [cell("E5")]);
  const [corner] = judge(blankChart(MAY_TOUCH), MAY_TOUCH, [cell("A1")]);
  expect(middle.grade).toBe("best");
  // The corner holds a ship, at well under half the middle's chance. Only its use to the search spares it a mistake.
  expect(corner).toMatchObject({ grade: "loose", planned: true });
  expect(judge(chartAfter("A1 A2"), NO_TOUCH, [cell("H3")])[0].grade).toBe("mistake");
  expect(corner.chance).toBeCloseTo(0.08, 1);

  const [sure, next] = judge(chartAfter("A1 A2"), NO_TOUCH, [cell("A3"), cell("A4")]);
  expect(sure).toMatchObject({ grade: "best", best: cell("A3") });
  expect(next).toMatchObject({ grade: "best", best: cell("A4") });
  expect(next.chance).toBeLessThan(sure.chance);
  expect(judge(chartAfter("A1 A2"), NO_TOUCH, [cell("A4"), cell("A3")])).toEqual([next, sure]);
});

test("aim ranks the bots, and Master makes no mistake", () => {
  const hunts = LEVELS.map((level) =>
    [NO_TOUCH, MAY_TOUCH].flatMap((rules) => {
      const { seas, moves } = botMatch([level, "master"], rules, 7);
      return judgeHunt({ rules, fleet: seas[1].fleet, moves: moves.filter(({ seat }) => seat === 0) });
    }),
  );
  const aims = hunts.map((shots) => marksmanshipOf(shots).aim);
  expect(aims).toEqual(aims.toSorted());
  expect(new Set(aims).size).toBe(LEVELS.length);
  expect(hunts[LEVELS.indexOf("master")].filter(({ grade }) => grade !== "best" && grade !== "good")).toEqual([]);

  const byClock = hunts[0].map((shot) => ({ ...shot, author: "clock" as const }));
  expect(marksmanshipOf(byClock)).toEqual({ aim: null, luck: marksmanshipOf(hunts[0]).luck });
});

test.each(["salvo", "ten-ships"] as const)("Master makes no mistake in %s", (variant) => {
  const rules = rulesOf(variant);
  const { seas, moves } = botMatch(["master", "master"], rules, 7);
  const shots = judgeHunt({ rules, fleet: seas[1].fleet, moves: moves.filter(({ seat }) => seat === 0) });
  expect(shots.length).toBeGreaterThan(17);
  expect(shots.filter(({ grade }) => grade === "mistake" || grade === "wasted")).toEqual([]);
});

test("Master takes the all but certain end of a long line, where a search for a layout runs out of tries", () => {
  const cells = "E2 D3 E3 F3 G3 E4 E5 E6 E7".split(" ").map((name) => cell(name));
  const { chart } = replayHunt(MAY_TOUCH, fleet("E4-E8 A1-A4 E3-G3 J1-J3 A10-B10"), cells).sea;
  expect(master(chart, MAY_TOUCH, seeded(1))).toBe(cell("E8"));
});

test.each([SMALL, { ...SMALL, fireAgain: true }, { ...SMALL, size: 6, lengths: [3, 2, 1, 1], noTouch: true }])(
  "a review of %j repeats itself, and ends in certainty",
  (rules) => {
    const match = botMatch(["amateur", "professional"], rules, 3);
    const review = reviewOf(viewFor(match, 0));
    expect(reviewOf(viewFor(match, "spectator"))).toEqual(review);
    expect(review.winning).toHaveLength(match.moves.length + 1);
    expect(review.winning.at(-1)).toBeCloseTo(opponentOf(match.result.winner), 9);
    expect(() => reviewOf(viewFor({ ...match, phase: "battle" }, 0))).toThrow("not over");
  },
);

test.each([NO_TOUCH, MAY_TOUCH])("a playout takes as many shots as Professional does, to within one", (rules) => {
  const random = seeded(5);
  const blank = blankChart(rules);
  const playout = playoutsFrom(blank, surveyOf(blank, rules));
  const games = 800;
  let lead = 0;
  for (let game = 0; game < games; game++) {
    const hidden = randomFleet(rules, random);
    const layout = hidden.map(({ length, column, row, down }) =>
      down ? positionAt(length, 10 + column, row) : positionAt(length, row, column),
    );
    lead += playout(layout, random) + 17 - hunt(professional, rules, hidden, random).length;
  }
  expect(Math.abs(lead / games)).toBeLessThan(1);
});

test("the chance of winning follows the charts and the turn", () => {
  const blank = blankChart(NO_TOUCH);
  const doomed = chartAfter(["J9", "J10", ...shipCells().slice(0, 14), "B7"].join(" "));
  const chance = (charts: [typeof blank, typeof blank], turn: 0 | 1) =>
    chanceOfWinning({ rules: NO_TOUCH, charts, turn });
  expect(chance([blank, blank], 0)).toBeGreaterThan(0.5);
  expect(chance([blank, blank], 0) + chance([blank, blank], 1)).toBeCloseTo(1, 9);
  expect(chance([blank, doomed], 1)).toBeCloseTo(1, 9);
  expect([chance([doomed, doomed], 0), chance([doomed, doomed], 1)].map(Math.round)).toEqual([1, 0]);
});

test("the coach finds that a fleet on the border outlasts one in the middle", () => {
  const [border, middle] = ["A1-A5 G10-J10 J1-J3 A10-C10 J6-J7", "C5-G5 D3-G3 D7-F7 H6-H8 E6-F6"].map((text) =>
    testFleet({ rules: MAY_TOUCH, fleet: fleet(text) }),
  );
  expect(border.lasts).toBeGreaterThan(border.usual + 3);
  expect(middle.lasts).toBeLessThan(middle.usual - 3);
  expect(Math.abs(border.usual - 44.5)).toBeLessThan(1.5);
  expect(middle.fallsFirst.reduce((sum, share) => sum + share)).toBeCloseTo(1);
});

test("the turning point is the largest step towards the side that ended ahead, and never the last shot", () => {
  const of = (winning: number[]) => turningPoint({ shots: winning.slice(1).map(() => ({})), winning } as never);
  expect(of([0.5, 0.1, 0.4, 0.5, 1])).toBe(2);
  expect(of([0.5, 0.1, 0.4, 0.5, 0])).toBe(1);
  expect(of([0.5, 0.6])).toBe(1);
});
