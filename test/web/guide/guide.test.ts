import { expect, test } from "vitest";
import { guideExamples } from "../../../src/web/guide/examples.ts";
import { en } from "../../../views/messages/en/index.ts";

test("each step of the guide has a caption, and the engine does what the captions say", () => {
  const examples = guideExamples();
  const sections = en.guide.sections(examples[0].steps[0].rules, {
    placementSeconds: 60,
    shotSeconds: 30,
    absenceSeconds: 120,
  });
  for (const { name, steps } of examples) {
    expect(en.guide.examples[name].captions).toHaveLength(steps.length);
    expect(sections.map(({ id }) => id)).toContain(en.guide.examples[name].section);
  }
  const verdicts = examples.map(({ name, steps }) => [
    name,
    steps
      .map(({ verdict }) => {
        if (verdict.kind === "shots") return verdict.shots[0].outcome + (verdict.keepsTurn ? "+" : "");
        return verdict.kind === "refused" ? verdict.refusal.reason : verdict.kind;
      })
      .join(" "),
  ]);
  expect(Object.fromEntries(verdicts)).toEqual({
    marks: "miss hit sunk",
    touching: "legal touch legal",
    clearing: "hit sunk known-clear",
    again: "hit+ sunk+ miss",
    salvo: "hit sunk hit",
    skirmish: "reading miss miss",
    finishing: "hit miss hit sunk",
    checkerboard: "miss miss hit",
  });
  const readings = examples.find(({ name }) => name === "skirmish").steps.map(({ sea }) => sea.chart.readings[0].unhit);
  expect(readings, "the sonar's number goes down with each hit").toEqual([3, 2, 0]);
});
