import fc from "fast-check";
import { expect, test } from "vitest";
import { CachedCell, PlainCell } from "../../views/board/cell.tsx";
import { CachedLine, PlainLine } from "../../views/board/shot-log.tsx";
import { LANGUAGES } from "../../views/messages/languages.ts";

const t = fc.constantFrom(...LANGUAGES.slice(0, 2));
const label = fc.constantFrom("A1", "J10");

// There are far more runs than combinations, so a prop that the key left out would meet an entry made without it.
test("a cached cell is the cell that would be rendered", () => {
  const props = fc.record({
    t,
    label,
    name: fc.constantFrom("own", "enemy"),
    state: fc.constantFrom("unknown", "hit"),
    last: fc.boolean(),
    targeted: fc.constantFrom(undefined, true, false),
    isButton: fc.boolean(),
    hasEffect: fc.boolean(),
  });
  fc.assert(
    fc.property(props, (cell) => void expect(String(CachedCell(cell))).toBe(String(PlainCell(cell)))),
    { seed: 1, numRuns: 2000 },
  );
});

test("a cached line of the log is the line that would be rendered", () => {
  const props = fc.record({ t, cell: label, words: fc.constantFrom("You hit", "They <missed>") });
  fc.assert(
    fc.property(props, (line) => void expect(String(CachedLine(line))).toBe(String(PlainLine(line)))),
    { seed: 1 },
  );
});
