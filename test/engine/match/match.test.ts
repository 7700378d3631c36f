import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pointOf } from "../../../src/engine/board/cell.ts";
import { cellsMarked } from "../../../src/engine/board/chart.ts";
import { checkFleet } from "../../../src/engine/board/placement.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { cellsAround, cellsOf } from "../../../src/engine/board/ship.ts";
import { randomFleet } from "../../../src/engine/board/shuffle.ts";
import { endsOfLine, WEAPONS } from "../../../src/engine/board/weapons.ts";
import { chargesOf } from "../../../src/engine/match/charges.ts";
import { apply, type Command, type Match, newMatch } from "../../../src/engine/match/match.ts";
import { shotsBy } from "../../../src/engine/match/public-state.ts";
import { recordOf, replay } from "../../../src/engine/match/record.ts";
import { opponentOf, SEATS, type Seat } from "../../../src/engine/match/seat.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { waitingMatch } from "../../../src/engine/match/start.ts";
import { shotsInTurn } from "../../../src/engine/match/turn.ts";
import { below, pick, seeded } from "../../../src/engine/random.ts";
import { unwrap } from "../../../src/engine/result.ts";
import { rulesFor, VARIANTS, variantById } from "../../../src/engine/variants/variants.ts";
import { cell, fleet, NO_TOUCH, shipCells } from "../../support/fleets.ts";

const after = (match: Match, ...commands: Command[]) =>
  commands.reduce((next, command) => unwrap(apply(next, command)), match);
const shot = (match: Match, seat: Seat, name: string, turn = match.moves.length): Command => ({
  type: "fire",
  seat,
  cells: [cell(name)],
  turn,
  at: 0,
  author: "player",
});
const fired = (match: Match, names: string[]) =>
  names.reduce((next, name) => after(next, shot(next, next.turn, name)), match);
const placing = (rules = NO_TOUCH) => after(newMatch(rules, [fleet(), fleet()]), { type: "begin" });
const battle = (rules = NO_TOUCH, draw: Seat = 0) =>
  after(placing(rules), { type: "ready", seat: 0, draw: 0 }, { type: "ready", seat: 1, draw });
const reasonFor = (match: Match, command: Command) => {
  const result = apply(match, command);
  return result.ok ? undefined : result.refusal.reason;
};

test.each(SEATS)("the draw made when the second side is ready picks who fires first: %d", (draw) => {
  expect(battle(NO_TOUCH, draw)).toMatchObject({ phase: "battle", first: draw, turn: draw });
});

test("Ready a second time changes nothing, and a ready fleet cannot move", () => {
  const ready = after(placing(), { type: "ready", seat: 0, draw: 0 });
  expect(after(ready, { type: "ready", seat: 0, draw: 1 })).toBe(ready);
  expect(reasonFor(ready, { type: "place", seat: 0, ships: fleet() })).toBe("fleet-locked");
  expect(reasonFor(ready, { type: "place", seat: 1, ships: fleet() })).toBeUndefined();
});

test.each([
  { fireAgain: false, shots: "E5", turn: 1 },
  { fireAgain: false, shots: "A1", turn: 1 },
  { fireAgain: true, shots: "E5", turn: 1 },
  { fireAgain: true, shots: "A1", turn: 0 },
  { fireAgain: true, shots: "J9 J10", turn: 0 },
  { fireAgain: true, shots: "J9 J10 E5", turn: 1 },
])("with fire again $fireAgain, after $shots it is seat $turn's turn", ({ fireAgain, shots, turn }) => {
  expect(fired(battle({ ...NO_TOUCH, fireAgain }), shots.split(" ")).turn).toBe(turn);
});

test("a shot is refused before the battle, out of turn, for a past turn, or at a cell already hit", () => {
  expect(reasonFor(placing(), shot(placing(), 0, "A1"))).toBe("no-battle-yet");
  const match = fired(battle(), ["A1", "E5"]);
  expect(reasonFor(match, shot(match, 1, "A1"))).toBe("not-your-turn");
  expect(reasonFor(match, shot(match, 0, "A2", 0))).toBe("stale");
  expect(reasonFor(match, shot(match, 0, "A1"))).toBe("already-fired");
});

test("whoever first sinks the whole fleet wins, and then both fleets are shown", () => {
  const match = fired(battle({ ...NO_TOUCH, fireAgain: true }), shipCells());
  expect(match).toMatchObject({ phase: "over", turn: null, result: { reason: "sunk", winner: 0 } });
  expect(viewFor(match, "spectator").seas).toMatchObject([{ fleet: fleet() }, { fleet: fleet() }]);
  expect(reasonFor(match, shot(match, 1, "A1"))).toBe("match-over");
});

test("a record from a newer release is refused", () => {
  expect(replay({ ...recordOf(battle()), format: 2 })).toEqual({ ok: false, refusal: { reason: "newer-format" } });
});

describe.each(VARIANTS)("in %s, any sequence of commands", (variant) => {
  const SMALL = { size: variant === "skirmish" ? 5 : 4, lengths: variant === "ten-ships" ? [2, 1, 1] : [2, 2, 1] };
  const anyRules = fc
    .tuple(fc.constantFrom(SMALL, SMALL, SMALL, {}), fc.boolean(), fc.boolean())
    .map(([sizes, noTouch, again]) => ({
      ...unwrap(rulesFor(variant, { noTouch, fireAgain: again && variantById(variant).allowsFiringAgain })),
      ...sizes,
    }));
  const anyIntent = fc.record({ kind: fc.nat(999), seat: fc.constantFrom(...SEATS), number: fc.nat(9999) });

  function commandFor(match: Match, { kind, seat, number }: { kind: number; seat: Seat; number: number }): Command {
    const { rules, moves } = match;
    const bucket = (kind * 7919 + number) % 1000;
    if (bucket < 3) return { type: "end", result: { reason: "left", winner: seat } };
    if (bucket < 80) return { type: "begin", draw: seat };
    if (bucket < 160) return { type: "ready", seat, draw: number % 2 ? 0 : 1 };
    if (bucket < 200) return { type: "place", seat, ships: randomFleet({ ...rules, noTouch: false }, seeded(number)) };
    const turn = bucket < 240 ? moves.length - 1 : moves.length;
    const random = seeded(number);
    const open = cellsMarked(match.seas[opponentOf(seat)].chart, "unknown");
    const anyCell = () =>
      random() < 0.2 || open.length === 0 ? below(rules.size ** 2 + 2, random) - 1 : pick(open, random);
    const cells = Array.from({ length: bucket < 300 ? number % 4 : shotsInTurn(match, seat) }, anyCell);
    if (variant === "salvo" && bucket > 900) return { type: "target", seat, cells, turn };
    const plain = { type: "fire", seat, cells, turn, at: number, author: "player" } as const;
    if (bucket < (variant === "skirmish" ? 750 : 990)) return plain;
    const weapon = pick(["sonar", "torpedo", "torpedo", "barrage", "barrage", "barrage"] as const, random);
    const isLine = weapon === "torpedo" && random() < 0.9;
    return { ...plain, weapon, cells: isLine ? endsOfLine(below(2 * rules.size + 1, random), rules.size) : cells };
  }

  function forEveryStep(check: (before: Match, after: Match) => void) {
    const endings = new Set<string>();
    const used = new Set<string>();
    fc.assert(
      fc.property(
        anyRules,
        fc.integer(),
        fc.array(anyIntent, { minLength: 40, maxLength: 300, size: "max" }),
        (rules: Rules, seed, intents) => {
          let match = waitingMatch(rules, seeded(seed));
          for (const intent of intents) {
            const result = apply(frozen(match), commandFor(match, intent));
            if (!result.ok) continue;
            check(match, result.value);
            match = result.value;
          }
          for (const { weapon } of match.moves) if (weapon) used.add(weapon);
          endings.add(match.result?.reason ?? match.phase);
        },
      ),
      { seed: 4, numRuns: 50 },
    );
    expect(used).toEqual(new Set(variant === "skirmish" ? WEAPONS : []));
    expect([...endings], "the sequences reach every kind of ending").toEqual(
      expect.arrayContaining(["sunk", "left", "battle"]),
    );
  }

  // A command that changed its match in place would throw.
  function frozen<Value>(value: Value): Value {
    if (typeof value === "object" && value !== null && !Object.isFrozen(value))
      Object.values(Object.freeze(value)).forEach(frozen);
    return value;
  }

  test("keeps the invariants", () => {
    const phases = ["waiting", "placing", "battle", "over"];
    forEveryStep((before, match) => {
      const { rules } = match;
      expect(phases.indexOf(match.phase)).toBeGreaterThanOrEqual(phases.indexOf(before.phase));
      expect(match.moves.slice(0, before.moves.length)).toEqual(before.moves);
      expect([match.turn !== null, match.result !== null]).toEqual([match.phase === "battle", match.phase === "over"]);
      const move = match.moves[before.moves.length];
      if (move) {
        expect(move.seat).toBe(before.turn);
        const afloat = rules.lengths.length - before.seas[move.seat].chart.sunk.length;
        const open = cellsMarked(before.seas[opponentOf(move.seat)].chart, "unknown");
        if (!move.weapon) expect(move.shots).toHaveLength(variant === "salvo" ? Math.min(afloat, open.length) : 1);
        else expect(move.shots.length === 0).toBe(move.weapon === "sonar");
        expect(open).toEqual(expect.arrayContaining(move.shots.map(({ cell }) => cell)));
      }
      const owesLastShot = variant === "fair-duel" && match.moves.length % 2 === 1;
      if (move && match.turn !== null)
        expect(match.turn === move.seat).toBe(
          move.weapon === "sonar" || (rules.fireAgain && move.shots[0].outcome !== "miss"),
        );

      for (const seat of SEATS) {
        const { fleet: ships, chart } = match.seas[seat];
        const shots = shotsBy(match, opponentOf(seat)).map(({ cell }) => cell);
        const hulls = ships.map((ship) => cellsOf(ship, rules.size));
        const sunk = ships.filter((_, index) => hulls[index].every((at) => shots.includes(at)));
        const expected = chart.marks.map((_, at) => {
          if (sunk.some((ship) => cellsOf(ship, rules.size).includes(at))) return "sunk";
          if (shots.includes(at)) return hulls.flat().includes(at) ? "hit" : "miss";
          return rules.noTouch && sunk.some((ship) => cellsAround(ship, rules.size).includes(at)) ? "clear" : "unknown";
        });
        expect(checkFleet(rules, ships).ok).toBe(true);
        if (before.ready[seat]) expect(ships).toBe(before.seas[seat].fleet);
        expect(new Set(shots).size).toBe(shots.length);
        expect(chart.marks).toEqual(expected);
        expect(chargesOf(match, seat)).toBeGreaterThanOrEqual(0);
        for (const { centre, unhit } of chart.readings ?? []) {
          const square = [
            centre,
            ...cellsAround({ ...pointOf(centre, rules.size), length: 1, down: false }, rules.size),
          ];
          expect(hulls.flat().filter((at) => square.includes(at) && !shots.includes(at))).toHaveLength(unhit);
        }
        expect(hulls.flat().filter((at) => cellsMarked(chart, "clear").includes(at))).toEqual([]);
        expect(match.result?.reason === "sunk" && match.result.winner !== seat).toBe(
          sunk.length === ships.length && !owesLastShot,
        );
      }
    });
  });

  test("replays from its record", () => {
    forEveryStep((_, match) => {
      expect(replay(JSON.parse(JSON.stringify(recordOf(match))))).toEqual({ ok: true, value: match });
    });
  });

  test("shows nobody but its owner a fleet or a target, until the match is over", () => {
    forEveryStep((_, match) => {
      for (const viewer of [0, 1, "spectator"] as const) {
        const shown = viewFor(match, viewer).seas.map((sea) => "fleet" in sea);
        expect(shown).toEqual(
          SEATS.map((seat) => (seat === viewer && variant !== "fair-duel") || match.phase === "over"),
        );
        const targets = viewFor(match, viewer).seas.flatMap((sea) => sea.targets ?? []);
        expect(targets).toEqual(viewer === match.turn ? match.targets : []);
      }
    });
  });
});
