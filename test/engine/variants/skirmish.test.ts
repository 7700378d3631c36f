import { expect, test } from "vitest";
import { cellName } from "../../../src/engine/board/cell.ts";
import { chargesOf } from "../../../src/engine/match/charges.ts";
import { apply, type Match, newMatch } from "../../../src/engine/match/match.ts";
import { commandFor, type Order } from "../../../src/engine/match/order.ts";
import { SEATS } from "../../../src/engine/match/seat.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { recordText } from "../../../src/engine/notation/record-text.ts";
import { unwrap } from "../../../src/engine/result.ts";
import { rulesFor } from "../../../src/engine/variants/variants.ts";
import { cell, fleet, rulesOf, SKIRMISH_FLEET, SKIRMISH_WATER } from "../../support/fleets.ts";

const RULES = rulesOf("skirmish");

function tried(match: Match, order: Order) {
  const command = commandFor(match, match.turn, order, 0);
  return command.ok ? apply(match, command.value) : command;
}

/** Each order is a cell, or a weapon and its aim. */
function after(match: Match, ...orders: string[]) {
  return orders.reduce((next, order) => {
    const [aim, weapon] = order.split(" ").reverse();
    return unwrap(tried(next, { cell: aim, weapon }));
  }, match);
}

/** Both sides have missed this often, and seat 0 is to fire. */
function charged(charges: number) {
  const ships = fleet(SKIRMISH_FLEET, RULES);
  const start: Match = { ...newMatch(RULES, [ships, ships]), phase: "battle", first: 0, turn: 0 };
  return after(start, ...SKIRMISH_WATER.slice(0, charges).flatMap((water) => [water, water]));
}

const struck = ({ moves }: Match) => moves.at(-1).shots.map((shot) => `${cellName(shot.cell, 8)} ${shot.outcome}`);

test("ships never touch in a skirmish, and it does not go with firing again", () => {
  expect(unwrap(rulesFor("skirmish", { noTouch: false, fireAgain: false }))).toMatchObject({
    size: 8,
    lengths: [4, 3, 3, 2],
    noTouch: true,
  });
  expect(rulesFor("skirmish", { noTouch: true, fireAgain: true }).ok).toBe(false);
});

test("only a plain shot that misses earns a charge, and a weapon spends its cost", () => {
  const charges = (...shots: string[]) => SEATS.map((seat) => chargesOf(after(charged(0), ...shots), seat));
  expect(charges("A1", "A1"), "the side that fires second is given one").toEqual([0, 1]);
  expect(charges("A8", "A1", "B8", "A8")).toEqual([2, 2]);
  const left = ["sonar E4", "torpedo 2", "barrage E4"].map((order) => chargesOf(after(charged(6), order), 0));
  expect(left).toEqual([3, 3, 2]);
});

test("a sonar counts unhit ship cells, keeps the turn, and its count follows later hits", () => {
  const match = after(charged(4), "A1", "H5", "sonar B2");
  expect([match.moves.at(-1).reading, match.turn, struck(match)]).toEqual([3, 0, []]);
  expect(viewFor(match, 0).seas[1].last, "the last shot keeps its frame").toEqual([cell("A1", 8)]);
  expect(after(match, "A3").seas[1].chart.readings).toEqual([{ centre: cell("B2", 8), unhit: 2 }]);
  expect(after(charged(3), "sonar H8").moves.at(-1).reading, "at a corner the square is cut short").toBe(2);
});

test.each([
  ["7", ["A7", "B7", "C7", "D7", "E7", "F7"].map((name) => `${name} miss`).concat("G7 hit")],
  ["f", ["F1 hit"]],
  ["Ｅ", ["E1", "E2", "E3", "E4", "E5", "E6", "E7"].map((name) => `${name} miss`)],
])("a torpedo along %s runs over open water to the first ship", (line, shots) => {
  const match = after(charged(5), `torpedo ${line}`);
  expect([struck(match), match.turn]).toEqual([shots, 1]);
});

test("a torpedo passes cells that are hit, and takes a pressed cell's row or column", () => {
  const match = after(charged(4), "A3", "H5");
  expect(struck(after(match, "torpedo A"))).toEqual(["A1 hit"]);
  expect(struck(after(match, "A1", "G5", "torpedo A"))).toEqual(["A2 miss", "A4 hit"]);
  const along = (way: string) => struck(unwrap(tried(match, { weapon: "torpedo", cell: "C1", along: way })));
  expect([along("row"), along("column")]).toEqual([["A1 hit"], ["C1 hit"]]);
});

test("a barrage fires at the open cells of its cross, even around one that is known", () => {
  expect(struck(after(charged(5), "barrage A4"))).toEqual(["A3 hit", "A4 hit", "B4 miss", "A5 sunk"]);
  expect(struck(after(charged(5), "barrage B8"))).toEqual(["B7 miss"]);
});

test.each([
  [2, [], { weapon: "sonar", cell: "E4" }, "too-few-charges"],
  [4, ["sonar E4"], { weapon: "sonar", cell: "B2" }, "sonar-used"],
  [4, ["sonar E4"], { weapon: "sonar", cell: "E4", turn: 8 }, "stale"],
  [10, [], { weapon: "barrage", cell: "B8" }, "nothing-open"],
  [10, [], { weapon: "sonar", cell: "B8" }, "nothing-open"],
  [4, [], { weapon: "torpedo", cell: "E5" }, "unclear-line"],
  [4, [], { weapon: "torpedo", cell: "" }, "unclear-line"],
  [4, [], { weapon: "torpedo", cell: "9" }, "off-sea"],
  [4, [], { weapon: "torpedo", cell: "0" }, "off-sea"],
  [4, [], { weapon: "torpedo", cell: "I" }, "off-sea"],
  [5, [], { weapon: "barrage", cell: "J9" }, "off-sea"],
  [5, [], { weapon: "mine", cell: "E4" }, "no-such-weapon"],
])("with %d charges, after %j, %j is refused as %s", (charges, orders, order, reason) => {
  expect(tried(after(charged(charges), ...orders), order)).toMatchObject({ refusal: { reason } });
});

test("the text record names each weapon, its aim and what it did", () => {
  const match = after(charged(11), "sonar B2", "torpedo F", "torpedo 3", "barrage H7");
  const moves = recordText(viewFor(match, 0), ["a", "b"], 0).match(/\d:\S+=\S+/g);
  expect(moves).toEqual(["1:sB2=4", "1:tF=F1x", "2:t3=A3x", "1:bH7=H6,G7x,H7#,H8"]);
});
