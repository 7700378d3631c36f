import fc from "fast-check";
import { expect, test } from "vitest";
import { checkFleet, heldOver, turned, withShip } from "../../../src/engine/board/placement.ts";
import { shipText } from "../../../src/engine/board/ship.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import { parseFleet } from "../../../src/engine/notation/notation.ts";
import { seeded } from "../../../src/engine/random.ts";
import { fleet, MAY_TOUCH, NO_TOUCH } from "../../support/fleets.ts";

test("a ship may end on the last row or column", () => {
  expect(parseFleet("F10-J10 J1-J4 A8-A10 A1-C1 E5-E6", NO_TOUCH).ok).toBe(true);
});

test("ships that meet at a corner are refused only when ships can't touch", () => {
  const text = "A1-A5 B6-B9 H3-H5 E7-G7 J9-J10";
  expect(parseFleet(text, NO_TOUCH)).toEqual({
    ok: false,
    refusal: { reason: "touch", part: "B6-B9", other: "A1-A5" },
  });
  expect(parseFleet(text, MAY_TOUCH).ok).toBe(true);
});

test.each([NO_TOUCH, MAY_TOUCH])("ships never overlap", (rules) => {
  expect(parseFleet("A1-A5 A3-D3 H3-H5 C7-E7 J9-J10", rules)).toEqual({
    ok: false,
    refusal: { reason: "overlap", part: "A3-D3", other: "A1-A5" },
  });
});

test("a ship that runs off the sea does not wrap to the next row", () => {
  const ships = withShip(fleet(), 4, { column: 9, row: 0, length: 2, down: false });
  expect(checkFleet(MAY_TOUCH, ships)).toEqual({ ok: false, refusal: { reason: "off-sea", part: "J1-K1" } });
});

test("a ship held over the edge is pushed back inside", () => {
  expect(shipText(heldOver(10, fleet()[1], 1, { column: 9, row: 4 }))).toBe("G5-J5");
  expect(shipText(heldOver(10, fleet()[1], 3, { column: 0, row: 4 }))).toBe("A5-D5");
});

test.each([
  ["with room, about the cell it is held by", 3, 1, "D6-D8"],
  ["against the edge, and slides to fit", 4, 0, "I9-J9"],
])("a ship turns %s", (_, index, pivot, expected) => {
  expect(shipText(turned(NO_TOUCH, fleet(), index, pivot))).toBe(expected);
});

test("a ship with nowhere to turn stays", () => {
  const rules = { size: 3, lengths: [3, 3], noTouch: false, fireAgain: false };
  expect(turned(rules, fleet("A1-C1 A2-C2", rules), 0, 0)).toBeUndefined();
});

test("turning any ship of any fleet turns it and leaves the fleet legal", () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(4), fc.nat(1), (seed, index, pivot) => {
      const ships = randomFleet(MAY_TOUCH, seeded(seed));
      const spot = turned(MAY_TOUCH, ships, index, pivot);
      expect(spot?.down).toBe(!ships[index].down);
      expect(checkFleet(MAY_TOUCH, withShip(ships, index, spot)).ok).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
