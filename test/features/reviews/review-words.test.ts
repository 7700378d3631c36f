import { expect, test } from "vitest";
import { useDatabase } from "../../support/databases.ts";
import { shipCells, WATER } from "../../support/fleets.ts";
import { battle, roomBattle, volley } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Page } from "../../support/visitor.ts";

const empty = useDatabase();

/** The grade and the words of each shot, from the frames that the page steps through. */
const stepsOf = ({ document }: Page, part = "#shot-grade") =>
  [...document.querySelector("#stepper template").content.querySelectorAll(part)].map((words) => ({
    grade: words.querySelector("[data-grade]")?.dataset.grade,
    text: words.textContent,
  }));

/** `first` fires at the cells, while `second` misses and then leaves. */
async function reviewOf(cells: string[]) {
  const scene = await battle(await startSite(await empty()));
  await volley(scene, cells, WATER);
  await scene.second.post(`${scene.path}/leave`, { confirmed: "1" });
  return scene.first.open(`${scene.path}/review`);
}

test("only a shot graded Good or Best is said to have made up for its odds", async () => {
  const cells = "E5 B8 I2 F6 G4 D4 C3 B2 H9 E2 J6 F9 D10 I7 G2 B6 J4 F4 G8 D8 A7 E9 I5 C5".split(" ");
  const excused = stepsOf(await reviewOf(cells)).filter(({ text }) => text.includes("made up for that"));
  expect(excused).not.toHaveLength(0);
  expect(excused.filter(({ grade }) => grade !== "good" && grade !== "best")).toEqual([]);
});

test("the lessons are the worst graded shots, the costliest first", async () => {
  // A1 is only Loose, though it gives up more chance than the Mistakes at B2 and D6.
  const page = await reviewOf("E4 A10 J1 B9 D7 D8 C8 D6 E7 F7 C7 H4 H3 H2 H5 A2 B2 A1".split(" "));
  const lessons = [...page.document.querySelectorAll(".lessons li")].map((lesson) => [
    lesson.querySelector("a").textContent.split(" ").at(-1),
    lesson.querySelector("[data-grade]").dataset.grade,
  ]);
  expect(lessons).toEqual([
    ["C8", "wasted"],
    ["B2", "mistake"],
    ["D6", "mistake"],
  ]);
});

test("a side whose only mistakes were the clock's is not told that there is nothing to mend", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await battle(site);
  await site.clock.advance(30);
  for (const cell of WATER.slice(0, 8)) {
    await second.post(`${path}/shots`, { cell });
    await site.clock.advance(1);
  }
  await second.post(`${path}/leave`, { confirmed: "1" });
  const page = await first.open(`${path}/review`);
  expect(stepsOf(page).some(({ grade, text }) => grade !== "best" && text.includes("By the clock"))).toBe(true);
  expect(page.text(".lessons p")).toBe("Only shots that the clock fired fell short.");
});

test("a salvo that sinks two ships names both, in the review and the replay, even as the last move", async () => {
  const { first, second, path } = await roomBattle(await startSite(await empty()), { variant: "salvo" });
  const hulls = shipCells();
  const salvos = [hulls.slice(12), hulls.slice(0, 5), [...hulls.slice(5, 8), ...WATER.slice(0, 2)]];
  salvos.push([WATER[2], ...hulls.slice(8, 12)]);
  const water = [...WATER];
  for (const [index, cells] of salvos.entries()) {
    expect((await first.post(`${path}/shots`, { cell: cells.join(" "), typed: "1" })).status).toBe(303);
    await second.post(`${path}/shots`, { cell: water.splice(0, [3, 2, 2, 0][index]).join(" "), typed: "1" });
  }
  expect((await first.open(path)).result).toBe("won");
  for (const page of ["review", "replay"]) {
    const steps = stepsOf(await first.open(`${path}/${page}`), "#shot-words");
    expect(steps[5].text, page).toContain("Sunk: submarine and patrol boat.");
    expect(steps.at(-1).text, page).toContain("Sunk: cruiser and destroyer.");
  }
});
