import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { whyEmpty } from "../../src/analysis/emptiness.ts";
import { replaySteps } from "../../src/analysis/hindsight.ts";
import { work } from "../../src/analysis/jobs.ts";
import { reviewOf } from "../../src/analysis/review.ts";
import { testFleet } from "../../src/analysis/trials.ts";
import { judgeWeapon } from "../../src/analysis/weapon-grade.ts";
import { chanceOfWinning } from "../../src/analysis/winning.ts";
import { blankChart, cellsMarked } from "../../src/engine/board/chart.ts";
import { launch } from "../../src/engine/board/launch.ts";
import { WEAPONS } from "../../src/engine/board/weapons.ts";
import { chargesOf } from "../../src/engine/match/charges.ts";
import { apply, type Match, newMatch } from "../../src/engine/match/match.ts";
import { viewFor } from "../../src/engine/match/secrecy.ts";
import { parseAim } from "../../src/engine/notation/aims.ts";
import { unwrap } from "../../src/engine/result.ts";
import { en as t } from "../../views/messages/en/index.ts";
import { WholeReview } from "../../views/reviews/review.tsx";
import { everySea } from "../bots/brute-force.ts";
import { cell, fleet, rulesOf } from "../support/fleets.ts";
import { botMatch } from "./play.ts";

const RULES = rulesOf("skirmish");
const FLEET = fleet("E5-H5 A1-C1 A3-A5 G8-H8", RULES);
/** Five misses, which pay for any weapon. */
const MISSES = ["E2", "F3", "C7", "D8", "G1"];
const at = (name: string) => cell(name, RULES.size);

/** Seat 0 makes the moves, such as `E5` or `torpedo 5`, while seat 1 fires along the bottom rows and then leaves. */
function skirmish(...moves: string[]): Match {
  let match: Match = { ...newMatch(RULES, [FLEET, FLEET]), phase: "battle", ready: [true, true], first: 0, turn: 0 };
  const fire = (attack) => {
    const command = { type: "fire", seat: match.turn, turn: match.moves.length, at: 0, author: "player", ...attack };
    match = unwrap(apply(match, command));
  };
  for (const move of moves) {
    if (match.turn === 1) fire({ cells: [cellsMarked(match.seas[0].chart, "unknown").at(-3)] });
    const weapon = WEAPONS.find((name) => move.startsWith(name));
    fire({ weapon, cells: weapon ? unwrap(parseAim(weapon, move.split(" ")[1], RULES.size)) : [at(move)] });
  }
  return unwrap(apply(match, { type: "end", result: { reason: "left", winner: 0 } }));
}

function pageOf(match: Match) {
  const view = viewFor(match, 0);
  const review = reviewOf(view);
  const steps = replaySteps(view);
  const position = { path: "", field: "shot", at: 0, last: steps.length - 1 };
  const whole = (
    <WholeReview view={view} names={["Ann", "Bo"]} review={review} position={position} steps={steps} t={t}>
      {null}
    </WholeReview>
  );
  const { document } = parseHTML(`<html><body>${whole}</body></html>`);
  const frames = document.querySelector("#stepper template").content;
  const texts = (selector: string, within = frames) =>
    [...within.querySelectorAll(selector)].map(({ textContent }) => textContent);
  return {
    review,
    steps,
    words: texts("#shot-words p"),
    charges: texts("#own-note .charges").map(Number),
    readings: texts(".readings text"),
    grades: texts("#shot-grade"),
    lessons: texts(".lessons li", document),
  };
}

test("a sonar is told with the next shot, which is judged by its reading", () => {
  const { review, steps, words, grades } = pageOf(skirmish(...MISSES, "sonar G2", "H2"));
  expect(steps.map(({ seas }) => seas[1].chart.readings).slice(-2)).toEqual([
    undefined,
    [{ centre: at("G2"), unhit: 0 }],
  ]);
  expect(words.filter((text) => text.includes("Sonar"))).toEqual([expect.stringMatching(/^Sonar at G2: 0 .*H2/)]);
  expect(review.shots.at(-1)).toMatchObject({ grade: "wasted", empty: { reason: "sonar" }, chance: 0 });
  expect(grades.at(-1)).toContain("would not agree with the sonar");
});

test("a match that ends right after a sonar shows its reading in the last step", () => {
  const match = skirmish(...MISSES, "sonar F5");
  const { review, steps, words, readings } = pageOf(match);
  expect(readings).toEqual(["3"]);
  expect([steps.length, review.winning.length]).toEqual([11, 11]);
  expect(steps.at(-1).seas[1].chart).toEqual(match.seas[1].chart);
  expect(words.at(-1)).toMatch(/^Bo .* Sonar at F5: 3 ship cells\./);
});

test("the hint and the proofs of emptiness follow a reading", () => {
  const { chart } = skirmish(...MISSES, "sonar B2").seas[1];
  const heat = work({ name: "hint", input: { chart, rules: RULES } });
  const square = "A1 B1 C1 A2 B2 C2 A3 B3 C3".split(" ").map(at);
  expect(square.reduce((sum, cell) => sum + heat[cell], 0) / 100).toBeCloseTo(4, 1);
  expect(whyEmpty(chart, RULES, at("B1"))).toBeUndefined();
});

test("a torpedo is one choice, however many cells it crosses", () => {
  const { review, words, grades, lessons } = pageOf(skirmish(...MISSES, "torpedo 8"));
  const own = review.shots.filter(({ seat }) => seat === 0);
  const run = own.slice(MISSES.length);
  expect(run.map(({ follows }) => follows)).toEqual([false, true, true, true, true, true]);
  expect(new Set(run.map(({ merit }) => merit)).size).toBe(1);
  const merits = own.slice(0, MISSES.length + 1).map(({ merit }) => merit);
  expect(review.sides[0].aim).toBeCloseTo(merits.reduce((sum, merit) => sum + merit) / merits.length, 9);
  expect(new Set(review.winning.slice(-run.length - 1, -1)).size).toBe(1);
  expect(review.winning.at(-1)).toBeGreaterThan(review.winning.at(-2));
  expect(words.at(-1)).toMatch(/^Torpedo along row 8\. .*G8/);
  expect(grades.at(-1)).toMatch(/Torpedo along row 8 could expect 0\.\d hits\. .* would have been better/);
  expect(lessons.filter((text) => text.includes("row 8 could expect")).length).toBeLessThan(2);
});

test("a barrage into water known to be empty is a mistake, and counts as one", () => {
  const { review, lessons } = pageOf(skirmish(...MISSES, "D2", "C3", "sonar G2", "barrage G2"));
  const barrage = review.shots.filter(({ launch }) => launch);
  expect(barrage.map(({ grade }) => grade)).toEqual(["mistake", "mistake", "mistake", "mistake"]);
  expect(lessons.filter((text) => text.includes("Barrage at G2 could expect 0 hits"))).toHaveLength(1);
});

test("a wasted shot stays wasted when a weapon would have been better too", () => {
  const { review } = pageOf(skirmish(...MISSES, "D2", "C3", "B7", "F7", "sonar G2", "H2"));
  expect(review.shots.at(-1)).toMatchObject({ grade: "wasted", better: { weapon: expect.any(String) } });
});

test("a plain shot is told of a better weapon only once one can be paid for", () => {
  const { review, grades } = pageOf(skirmish(...MISSES, "D2", "C3", "B7", "F7"));
  const own = review.shots.filter(({ seat }) => seat === 0);
  expect(own.slice(0, 2).map(({ better }) => better)).toEqual([undefined, undefined]);
  const { better, grade } = own.at(-1);
  expect(WEAPONS).toContain(better.weapon);
  expect(grade).not.toBe("best");
  expect(grades.at(-1)).toMatch(
    /((Sonar|Barrage) at [A-H]\d|Torpedo (along row \d|down column [A-H])) would have been/,
  );
});

test.each(["torpedo", "barrage"] as const)("over every fleet of a small sea, a %s has no luck", (weapon) => {
  const rules = { ...RULES, size: 4, lengths: [3, 2] };
  const cells = weapon === "torpedo" ? [4, 7] : [5];
  const turn = { chart: blankChart(rules), rules, count: 1, targets: [], charges: 5, weapons: WEAPONS };
  const lucks = everySea(rules).map((sea) => {
    const { shots } = unwrap(launch(rules, sea, weapon, cells));
    const struck = shots.map(({ cell }) => cell);
    const expected = judgeWeapon(turn, { weapon, cells }, struck).reduce((sum, { chance }) => sum + chance, 0);
    return shots.filter(({ outcome }) => outcome !== "miss").length - expected;
  });
  expect(Math.max(...lucks)).toBeGreaterThan(0.5);
  expect(lucks.reduce((sum, luck) => sum + luck) / lucks.length).toBeCloseTo(0, 9);
});

test("a whole skirmish between Masters replays to its end, with no mistake", () => {
  const match = botMatch(["master", "master"], RULES, 1);
  const { review, steps, charges } = pageOf(match);
  expect([charges[0], Math.max(...charges) >= 3, charges.at(-1)]).toEqual([0, true, chargesOf(match, 0)]);
  expect(steps.at(-1).seas.map(({ chart }) => chart)).toEqual(match.seas.map(({ chart }) => chart));
  expect(review.winning).toHaveLength(steps.length);
  expect(review.winning.at(-1)).toBeCloseTo(1 - match.result.winner, 9);
  expect(review.shots.filter(({ grade }) => grade === "mistake" || grade === "wasted")).toEqual([]);
});

test("charges in hand raise the chance of winning", () => {
  const charts = [blankChart(RULES), blankChart(RULES)] as const;
  const chance = (charges: [number, number]) => chanceOfWinning({ rules: RULES, charts, turn: 0, charges });
  expect(chance([0, 0])).toBeGreaterThan(0.5);
  expect(chance([5, 0])).toBeGreaterThan(chance([0, 0]) + 0.1);
  expect(chance([0, 5])).toBeLessThan(0.5);
});

test("the coach tests a fleet on the small sea", () => {
  const { lasts, usual } = testFleet({ rules: RULES, fleet: fleet("A1-D1 H1-H3 A6-A8 G8-H8", RULES) });
  expect(lasts).toBeGreaterThan(usual + 2);
  expect(usual).toBeGreaterThan(24);
  expect(usual).toBeLessThan(29);
});
