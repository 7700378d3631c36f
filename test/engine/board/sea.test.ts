import { expect, test } from "vitest";
import type { Chart } from "../../../src/engine/board/chart.ts";
import { type Rules, shipKind } from "../../../src/engine/board/rules.ts";
import { newSea, strike } from "../../../src/engine/board/sea.ts";
import { unwrap } from "../../../src/engine/result.ts";
import { cell, FLEET, fleet, MAY_TOUCH, NO_TOUCH } from "../../support/fleets.ts";

const SYMBOLS = { unknown: "?", miss: "o", hit: "*", sunk: "x", clear: "." };

const draw = (chart: Chart) =>
  chart.marks
    .map((mark) => SYMBOLS[mark])
    .join("")
    .match(/.{10}/g) as string[];

function seaAfter(rules: Rules, shots: string, ships = FLEET) {
  const start = newSea(rules, fleet(ships, rules));
  return shots.split(" ").reduce((sea, name) => unwrap(strike(rules, sea, cell(name))).sea, start);
}

test("a hit names no ship, and a sinking shows the whole of it", () => {
  const sea = seaAfter(NO_TOUCH, "J9");
  expect(unwrap(strike(NO_TOUCH, sea, cell("A1"))).shot).toEqual({ cell: 0, outcome: "hit" });
  expect(unwrap(strike(NO_TOUCH, sea, cell("J10"))).shot).toEqual({
    cell: 99,
    outcome: "sunk",
    sunk: { index: 4, ship: { column: 9, row: 8, length: 2, down: true } },
  });
});

test("a sunk ship clears the cells around it, and leaves earlier misses as they are", () => {
  expect(draw(seaAfter(NO_TOUCH, "D2 A1 C1 D1 E1 F1").chart).slice(0, 3)).toEqual([
    "*.xxxx.???",
    "?..o...???",
    "??????????",
  ]);
});

test("clearing does not wrap round the edge of the sea", () => {
  expect(draw(seaAfter(NO_TOUCH, "J9 J10").chart).slice(6)).toEqual([
    "??????????",
    "????????..",
    "????????.x",
    "????????.x",
  ]);
});

test("where ships may touch, a sinking clears nothing and leaves a neighbour's hit open", () => {
  const sea = seaAfter(MAY_TOUCH, "C1 A1 B1", "A1-B1 C1-E1 A3-E3 A5-D5 A7-C7");
  expect(draw(sea.chart).slice(0, 2)).toEqual(["xx*???????", "??????????"]);
});

test.each([
  ["a hit", "A1", "already-fired"],
  ["a miss", "E5", "already-fired"],
  ["a sunk ship", "J9", "already-fired"],
  ["a clear cell", "I9", "known-clear"],
])("%s cannot be fired at", (_, name, reason) => {
  const sea = seaAfter(NO_TOUCH, "A1 E5 J9 J10");
  expect(strike(NO_TOUCH, sea, cell(name))).toEqual({ ok: false, refusal: { reason, part: name } });
});

test.each([-1, 100, 1.5, Number.NaN])("there is no cell %d", (index) => {
  expect(strike(NO_TOUCH, newSea(NO_TOUCH, fleet()), index)).toEqual({
    ok: false,
    refusal: { reason: "no-such-cell" },
  });
});

test("the five ships have five names", () => {
  expect(NO_TOUCH.lengths.map((_, index) => shipKind(NO_TOUCH, index))).toEqual([
    "carrier",
    "cruiser",
    "destroyer",
    "submarine",
    "patrol",
  ]);
});
