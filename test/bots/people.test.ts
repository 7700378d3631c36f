import { expect, test } from "vitest";
import { cellsOf } from "../../src/engine/board/ship.ts";
import { seeded } from "../../src/engine/random.ts";
import { asPeopleDo } from "../bench/bots/people.ts";
import { MAY_TOUCH } from "../support/fleets.ts";

/** The per cent of 59,708 players' fleets with a ship on each cell, from cliambrown/battleship-data (MIT). */
const COUNTED = [
  [18.1, 17.6, 19.2, 19.1, 19.4, 18.8, 18.6, 18.8, 17.6, 16.9],
  [18.0, 16.6, 16.9, 17.3, 17.0, 17.0, 17.0, 16.9, 16.7, 18.7],
  [20.1, 17.1, 15.8, 15.5, 15.0, 15.0, 15.5, 15.9, 17.0, 20.3],
  [19.7, 17.6, 15.7, 15.2, 15.1, 15.4, 15.7, 15.7, 17.4, 19.7],
  [19.8, 17.8, 15.6, 15.4, 15.8, 16.0, 15.4, 15.7, 16.6, 19.3],
  [19.0, 17.8, 15.7, 15.5, 15.6, 16.0, 15.3, 15.5, 16.4, 18.9],
  [18.8, 17.6, 15.9, 15.6, 15.4, 15.4, 15.1, 15.5, 16.4, 18.4],
  [18.8, 16.6, 15.8, 15.6, 15.4, 15.3, 15.1, 15.6, 16.0, 18.7],
  [16.9, 16.3, 16.7, 17.0, 16.5, 16.6, 16.3, 16.3, 15.6, 17.8],
  [16.6, 18.0, 19.7, 19.0, 19.0, 18.1, 18.0, 18.4, 18.1, 18.2],
].flat();

test("the benchmark's people use each cell within half a point of how often real ones did", () => {
  const draws = 100_000;
  const random = seeded(1);
  const percents = COUNTED.map(() => 0);
  for (let draw = 0; draw < draws; draw++) {
    for (const ship of asPeopleDo(MAY_TOUCH, random))
      for (const cell of cellsOf(ship, 10)) percents[cell] += 100 / draws;
  }
  expect(Math.max(...percents.map((percent, cell) => Math.abs(percent - COUNTED[cell])))).toBeLessThan(0.5);
});
