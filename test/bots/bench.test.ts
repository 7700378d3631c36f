import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { type Batch, play } from "../bench/bots/batch.ts";
import { fleetsIn } from "../bench/bots/fleet-file.ts";
import { matchFigures } from "../bench/bots/match-figures.ts";
import { optionsFrom } from "../bench/bots/options.ts";
import { meanOf, quantile, standardError } from "../bench/bots/tally.ts";
import { FLEET, fleet, MAY_TOUCH, NO_TOUCH, rulesOf } from "../support/fleets.ts";

const MAIN = fileURLToPath(new URL("../bench/bots/main.ts", import.meta.url));
const TWO_FLEETS = `${FLEET}\r\n\r\n  \r\n${FLEET.toLowerCase()}\r\n`;

function bench(...args: string[]) {
  return spawnSync(process.execPath, ["--import", "tsx", MAIN, ...args], { encoding: "utf8" });
}

test.each([
  ["UTF-8", Buffer.from(TWO_FLEETS)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TWO_FLEETS}`)],
  ["UTF-16", Buffer.from(TWO_FLEETS, "utf16le")],
  ["UTF-16 with a mark", Buffer.from(`\ufeff${TWO_FLEETS}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TWO_FLEETS}`, "utf16le").swap16()],
])("a file of fleets may be in %s", (_, bytes) => {
  expect(fleetsIn(bytes, MAY_TOUCH)).toEqual({ ok: true, value: [fleet(), fleet()] });
});

test.each([
  ["\n\n", "there is no fleet in it"],
  [`${FLEET}\n\nA1-A5`, "line 3: a fleet has 5 ships, not 1"],
  [FLEET.replace("C1-F1", "B6-B9"), "line 1: B6-B9 touches A1-A5, which --no-touch forbids"],
])("a bad file is refused with its line (%#)", (text, refusal) => {
  expect(fleetsIn(Buffer.from(text), NO_TOUCH)).toEqual({ ok: false, refusal });
});

test.each([
  "--level commodore",
  "--games 0",
  "--games 1.5",
  "--games",
  "--hiding well",
  "--informed",
  "--against master",
  "--fast",
])("%s is refused by name", (line) => {
  const args = line.split(" ");
  expect(() => optionsFrom(args)).toThrow(args[0]);
});

test("the figures of a tally", () => {
  const tally = new Map([
    [4, 1],
    [1, 2],
    [2, 1],
  ]);
  expect([meanOf(tally), quantile(tally, 0.5), quantile(tally, 1)]).toEqual([2, 1, 4]);
  expect(standardError(tally)).toBeCloseTo(Math.sqrt(2 / 4));
});

test("whole skirmishes give a win rate and each weapon's share", () => {
  const rules = rulesOf("skirmish");
  const batch: Batch = {
    level: "master",
    informed: false,
    rules,
    seed: 0,
    games: 12,
    habit: "uniform",
    fleets: undefined,
  };
  const { wins, shares } = matchFigures(play({ ...batch, against: "unarmed" }));
  expect(wins.mean).toBeGreaterThan(0.6);
  expect(shares.sonar.mean + shares.torpedo.mean + shares.barrage.mean).toBeCloseTo(1);
  expect(shares.sonar.stderr).toBeGreaterThan(0);
});

test("the command plays each fleet of a file once, and sharing out the games changes nothing", () => {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-fleets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const games = 120;
  const file = join(folder, "fleets.txt");
  writeFileSync(file, `${FLEET}\n`.repeat(games));
  const fleets = Array.from({ length: games }, () => fleet());
  const batch: Batch = { level: "amateur", informed: false, rules: NO_TOUCH, seed: 0, games, habit: "uniform", fleets };
  const { shots } = play(batch);

  const { stdout, stderr, status } = bench(
    "--level",
    "amateur",
    "--no-touch",
    "--fleets",
    file,
    "--cores",
    "2",
    "--json",
  );
  expect(status).toBe(0);
  expect(stderr).toContain("120 of 120");
  expect(JSON.parse(stdout)).toEqual({ level: "amateur", games, mean: meanOf(shots), stderr: standardError(shots) });
});

test("the Admiral takes a file's fleets for one player's games, and remembers them from one batch to the next", () => {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-fleets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const games = 52;
  const file = join(folder, "fleets.txt");
  writeFileSync(file, `${FLEET}\n`.repeat(games));
  const fleets = Array.from({ length: 5 }, () => fleet());
  const learning = play({
    level: "admiral",
    informed: false,
    rules: MAY_TOUCH,
    seed: 0,
    games: 5,
    habit: "uniform",
    fleets,
  });

  // Once it has seen a fleet five times, it hits all 17 cells without a miss.
  const mean = expect.closeTo((5 * meanOf(learning.shots) + 17 * (games - 5)) / games, 9);
  const { stdout } = bench("--level", "admiral", "--fleets", file, "--cores", "1", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ level: "admiral", games, mean });
});
