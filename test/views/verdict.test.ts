import { expect, test } from "vitest";
import type { MatchResult } from "../../src/engine/match/public-state.ts";
import { en } from "../../views/messages/en/index.ts";
import { LANGUAGES } from "../../views/messages/languages.ts";
import { verdictOf } from "../../views/reviews/findings.ts";
import type { ReviewProps } from "../../views/reviews/props.ts";

const RESULTS: Record<string, MatchResult> = {
  won: { reason: "sunk", winner: 0 },
  lost: { reason: "sunk", winner: 1 },
  drawn: { reason: "sunk", winner: null },
  left: { reason: "left", winner: 1 },
  abandoned: { reason: "abandoned", winner: null },
};

/** The sentence for seat 0, whose lead in aim and in luck is 1, 0 or -1. */
function verdict(result: string, aim: number, luck: number, t = en) {
  const sides = [
    { aim: 0.8 + aim / 10, luck: luck * 3 },
    { aim: 0.8, luck: 0 },
  ];
  const props = { view: { viewer: 0, result: RESULTS[result] }, names: ["Ann", "Bo"], review: { sides }, t };
  return verdictOf(props as unknown as ReviewProps);
}

test.each([
  ["won", 1, 1, "You aimed better, and were luckier too."],
  ["drawn", 1, 1, "You aimed better, yet it was a draw."],
  ["drawn", -1, 0, "They aimed better, yet it was a draw."],
  ["drawn", 0, 1, "You were luckier, yet it was a draw."],
  ["drawn", 1, -1, "You aimed better; they were luckier."],
  ["drawn", 0, 0, "Aim and luck were both even."],
  ["lost", 1, 1, "You aimed better, yet did not win."],
  ["lost", 1, -1, "You aimed better; they were luckier."],
  ["lost", 0, -1, "Aim was even; they were luckier."],
  ["won", 0, -1, "They were luckier, yet did not win."],
  ["left", 1, 0, "You aimed better, yet did not win."],
  ["abandoned", 1, 0, "You aimed better; luck was even."],
])("a match that was %s, with leads of %i in aim and %i in luck: %s", (result, aim, luck, sentence) => {
  expect(verdict(result, aim, luck)).toBe(sentence);
});

test("every language words a lead differently for a win, a loss and a draw", () => {
  for (const t of LANGUAGES) {
    const sentences = ["won", "lost", "drawn"].flatMap((result) => [
      verdict(result, 1, 0, t),
      verdict(result, 0, 1, t),
    ]);
    expect(new Set(sentences).size, t.site.language).toBe(6);
  }
});
