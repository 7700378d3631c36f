import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellName } from "../../../src/engine/board/cell.ts";
import { fleetText } from "../../../src/engine/board/ship.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import { parseCell, parseFleet } from "../../../src/engine/notation/notation.ts";
import { seeded } from "../../../src/engine/random.ts";
import { FLEET, fleet, MAY_TOUCH, NO_TOUCH } from "../../support/fleets.ts";

const TEN_SHIPS = { ...NO_TOUCH, lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] };

describe("a cell", () => {
  test.each([
    "E5",
    "e5",
    " E5\r\n",
    "e 5",
    "5E",
    "5 e",
    "E-5",
    "E,5",
    "Ｅ５",
    "ｅ　５",
    "E05",
    "\ufeffE5\u200b",
    "E5;",
  ])("%j is E5", (text) => {
    expect(parseCell(text, 10)).toEqual({ ok: true, value: 44 });
  });

  test.each([
    ["  ", { reason: "no-cell-given" }],
    ["K5", { reason: "off-sea", part: "K5" }],
    ["E11", { reason: "off-sea", part: "E11" }],
    ["E0", { reason: "off-sea", part: "E0" }],
    ["55", { reason: "unclear-cell", part: "55" }],
    ["E5 E6", { reason: "unclear-cell", part: "E5 E6" }],
    ["E1 0", { reason: "unclear-cell", part: "E1 0" }],
    ["x".repeat(500), { reason: "unclear-cell", part: `${"X".repeat(24)}…` }],
  ])("%j is refused", (text, refusal) => {
    expect(parseCell(text, 10)).toEqual({ ok: false, refusal });
  });

  test("round-trips on the largest sea", () => {
    for (let cell = 0; cell < 26 * 26; cell++)
      expect(parseCell(cellName(cell, 26), 26)).toEqual({ ok: true, value: cell });
  });
});

describe("a fleet", () => {
  test.each([
    "a1-a5 c1-f1 h3-h5 c7-e7 j9-j10",
    "J9-J10, H3-H5; A1-A5,C7-E7;;C1-F1,",
    "A1-A5\r\nC1-F1\nH3-H5\tC7-E7\rJ9-J10\n",
    "A1–A5 C1—F1 H3−H5 C7‑E7 J9--J10",
    "A1 - A5 C1 -F1 H3- H5 C 7 – E 7 J9-J10",
    "A5-A1 F1-C1 H5-H3 E7-C7 J10-J9",
    "1A-5A 1C-1F 3H-H5 C7-7E 9J-10J",
    "1 A-5 A 1 C-1 F 3 H-5 H 7 C-7 E 9 J-10 J",
    "Ａ１－Ａ５　Ｃ１ーＦ１，Ｈ３－Ｈ５；Ｃ７－Ｅ７、Ｊ９－Ｊ１０",
    "A1 A5, C1 F1, H3 H5, C7 E7, J9 J10",
    "A1A5 C1F1 H3H5 C7E7 J9J10.",
  ])("%j reads as the clean form", (text) => {
    expect(fleetText(fleet(text, NO_TOUCH))).toBe(FLEET);
  });

  test("names ships of one length in the order written, not by position", () => {
    expect(fleetText(fleet("C7-E7 A1-A5 C1-F1 H3-H5 J9-J10"))).toBe("A1-A5 C1-F1 C7-E7 H3-H5 J9-J10");
  });

  test.each([
    ["", { reason: "ship-count", found: 0 }],
    ["A1-A5 C1-F1", { reason: "ship-count", found: 2 }],
    [`${FLEET} A9-A10`, { reason: "ship-count", found: 6 }],
    ["A1-5 C1-F1 H3-H5 C7-E7 J9-J10", { reason: "unclear-ship", part: "A1-5" }],
    ["A1 C1-F1 H3-H5 C7-E7 J9-J10", { reason: "unclear-ship", part: "A1" }],
    ["A1-A5 cruiser H3-H5", { reason: "unclear-ship", part: "CRUISER" }],
    ["A1-B5 C1-F1 H3-H5 C7-E7 J9-J10", { reason: "not-straight", part: "A1-B5" }],
    ["A1-A5 C1-F1 H3-H5 C7-E7 J10-J11", { reason: "off-sea", part: "J10-J11" }],
    ["A1-A6 C1-F1 H3-H5 C7-E7 J9-J10", { reason: "ship-length", part: "A1-A6" }],
    ["A1-A5 C1-F1 H3-H5 C7-E7 J8-J10", { reason: "ship-length", part: "J8-J10" }],
  ])("%j is refused, naming the part", (text, refusal) => {
    expect(parseFleet(text, NO_TOUCH)).toMatchObject({ ok: false, refusal });
  });

  test("round-trips", () => {
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(NO_TOUCH, MAY_TOUCH, TEN_SHIPS), (seed, rules) => {
        const ships = randomFleet(rules, seeded(seed));
        expect(parseFleet(fleetText(ships), rules)).toEqual({ ok: true, value: ships });
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test("is refused, never thrown at, whatever else is typed", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => {
        expect(parseFleet(text, NO_TOUCH).ok).toBe(false);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});
