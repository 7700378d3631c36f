import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../src/bots/bot.ts";
import { chooseShots, hideFleet } from "../../../src/bots/levels.ts";
import { cellsMarked } from "../../../src/engine/board/chart.ts";
import { checkFleet } from "../../../src/engine/board/placement.ts";
import { distance, fleetText } from "../../../src/engine/board/ship.ts";
import { apply, type Match, newMatch } from "../../../src/engine/match/match.ts";
import { commandFor } from "../../../src/engine/match/order.ts";
import { replay } from "../../../src/engine/match/record.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { begunMatch, waitingMatch } from "../../../src/engine/match/start.ts";
import { shotsInTurn, turnOf } from "../../../src/engine/match/turn.ts";
import { seeded } from "../../../src/engine/random.ts";
import { unwrap } from "../../../src/engine/result.ts";
import { VARIANTS, variantOf } from "../../../src/engine/variants/variants.ts";
import { cell, FLEET, fleet, rulesOf, shipCells, WATER } from "../../support/fleets.ts";

function battle(variant: (typeof VARIANTS)[number]) {
  let match = unwrap(apply(newMatch(rulesOf(variant), [fleet(), fleet()]), { type: "begin", draw: 0 }));
  for (const seat of [0, 1] as const) match = unwrap(apply(match, { type: "ready", seat, draw: 0 }));
  return match;
}
function ordered(match: Match, text: string, typed = true) {
  const command = commandFor(match, match.turn, { cell: text, typed }, 0);
  return command.ok ? apply(match, command.value) : command;
}
const typed = (match: Match, ...texts: string[]) => texts.reduce((next, text) => unwrap(ordered(next, text)), match);
const pressed = (match: Match, cells: string) =>
  cells.split(" ").reduce((next, text) => unwrap(ordered(next, text, false)), match);

test.each(VARIANTS)("the rules of %s are known by that name, also once stored", (variant) => {
  expect(variantOf(JSON.parse(JSON.stringify(rulesOf(variant)))).id).toBe(variant);
});

test("a record from before there were variants opens unchanged", () => {
  const rules = { size: 10, lengths: [5, 4, 3, 3, 2], noTouch: true, fireAgain: false };
  const moves = [{ seat: 1 as const, cells: [0], at: 5, author: "player" as const }];
  const record = { format: 1, rules, fleets: [FLEET, FLEET], begun: true, ready: [true, true], first: 1, moves };
  expect(unwrap(replay({ ...record, result: null }))).toMatchObject({
    turn: 0,
    moves: [{ shots: [{ outcome: "hit" }] }],
  });
});

describe("a salvo", () => {
  test("is checked against the chart as the turn began, and clearing follows", () => {
    const { moves, seas, turn } = typed(battle("salvo"), "J9 J10 I9 A1 E5");
    expect(moves[0].shots.map(({ outcome }) => outcome)).toEqual(["hit", "sunk", "miss", "hit", "miss"]);
    expect(cellsMarked(seas[1].chart, "clear")).toEqual(["I8", "J8", "I10"].map((name) => cell(name)));
    expect(turn).toBe(1);
  });

  test("has a shot for each ship afloat, or for each open cell if those are fewer", () => {
    const match = typed(battle("salvo"), "J9 J10 H3 H4 H5");
    expect([shotsInTurn(match, 0), shotsInTurn(match, 1)]).toEqual([5, 3]);
    const marks = match.seas[1].chart.marks.map((_, at) => (at < 2 ? "unknown" : "miss"));
    expect(shotsInTurn({ ...match, seas: [match.seas[0], { chart: { marks, sunk: [] } }] }, 0)).toBe(2);
  });

  test("is aimed by pressing and typing, and fired only when it is full", () => {
    const aimed = typed(pressed(battle("salvo"), "A1 B2 C3 B2"), "d 4, 5e");
    expect(aimed).toMatchObject({ moves: [], targets: ["A1", "C3", "D4", "E5"].map((name) => cell(name)) });
    expect(ordered(aimed, "")).toEqual({ ok: false, refusal: { reason: "too-few-shots", given: 4, needed: 5 } });
    expect(ordered(aimed, "F6 G7")).toMatchObject({ refusal: { reason: "too-many-shots" } });
    expect(ordered(aimed, "F6-G7")).toMatchObject({ refusal: { reason: "unclear-cell", part: "F6-G7" } });
    const full = pressed(aimed, "F6");
    expect(ordered(full, "G7", false)).toMatchObject({ refusal: { reason: "too-many-shots" } });
    expect(typed(full, "")).toMatchObject({ targets: [], turn: 1, moves: [{ shots: { length: 5 } }] });
  });

  test.each(LEVELS)("of %s keeps the cells already aimed at", (level) => {
    const cells = chooseShots(level, turnOf(pressed(battle("salvo"), "A1 J10"), 0), seeded(1));
    expect([cells.slice(0, 2), new Set(cells).size]).toEqual([[0, 99], 5]);
  });
});

describe("a duel", () => {
  const rounds = (ones: string[], others: string[]) =>
    ones.reduce((match, one, at) => typed(match, one, ...others.slice(at, at + 1)), battle("fair-duel"));

  test("is of one fleet, turned or mirrored in any of the seven ways", () => {
    const rules = rulesOf("fair-duel");
    const corners = new Set<string>();
    for (let seed = 0; seed < 100; seed++) {
      const [one, other] = waitingMatch(rules, seeded(seed)).seas.map((sea) => sea.fleet);
      const gaps = (ships: typeof one) => ships.map((ship) => ships.map((next) => distance(ship, next)));
      expect([gaps(other), checkFleet(rules, other).ok]).toEqual([gaps(one), true]);
      expect(fleetText(other)).not.toBe(fleetText(one));
      // With the fleet held still, only the symmetry varies.
      const [still, varied] = [seeded(0), seeded(seed)];
      let draws = 0;
      waitingMatch(rules, () => ++draws && still());
      const again = seeded(0);
      corners.add(fleetText(waitingMatch(rules, () => (--draws > 0 ? again() : varied())).seas[1].fleet));
    }
    expect(corners.size).toBe(7);
  });

  test("gives the second side its last shot, so it can be won, lost or drawn", () => {
    const all = shipCells();
    const waiting = rounds(all, all.slice(0, -1));
    expect(waiting).toMatchObject({ phase: "battle", turn: 1 });
    expect(typed(waiting, "J10").result).toEqual({ reason: "sunk", winner: null });
    expect(typed(waiting, "E5").result).toEqual({ reason: "sunk", winner: 0 });
    expect(rounds(WATER.slice(0, 17), all).result).toEqual({ reason: "sunk", winner: 1 });
  });

  test("tells others only counts, after each full round", () => {
    const half = rounds(["A1", "J9"], ["E5"]);
    const counts = [
      { shots: 1, hits: 1, sunk: 0 },
      { shots: 1, hits: 0, sunk: 0 },
    ];
    for (const viewer of [1, "spectator"] as const) {
      expect(viewFor(half, viewer).tallies).toEqual(counts);
      expect(viewFor(rounds(["C7", "A10"], ["E5"]), viewer)).toEqual(viewFor(half, viewer));
    }
    expect(viewFor(half, 0).tallies[0]).toEqual({ shots: 2, hits: 2, sunk: 0 });
  });
});

test.each(VARIANTS.flatMap((variant) => LEVELS.map((level) => [level, variant] as const)))(
  "%s plays %s to its end",
  (level, variant) => {
    const random = seeded(3);
    const rules = rulesOf(variant, level !== "amateur");
    let match = begunMatch(rules, random, hideFleet(level, rules, random));
    match = unwrap(apply(match, { type: "ready", seat: 0, draw: 0 }));
    for (let seat = match.turn; seat !== null; seat = match.turn) {
      const cells = chooseShots(level, turnOf(match, seat), random);
      match = unwrap(apply(match, { type: "fire", seat, cells, turn: match.moves.length, at: 0, author: "bot" }));
    }
    expect(match.result?.reason).toBe("sunk");
  },
);
