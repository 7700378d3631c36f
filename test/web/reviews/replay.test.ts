import { expect, test } from "vitest";
import { replaySteps } from "../../../src/analysis/hindsight.ts";
import { type MatchRecord, replay } from "../../../src/engine/match/record.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { parseCell } from "../../../src/engine/notation/notation.ts";
import { unwrap } from "../../../src/engine/result.ts";
import { useDatabase } from "../../support/databases.ts";
import { finishedMatch } from "../../support/finished.ts";
import { battle, nameOf, placing } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Page } from "../../support/visitor.ts";

const empty = useDatabase();
const words = (page: Page) => [page.text("#words h1"), page.text("#words p")];

test("with scripts off, a replay steps, jumps and plays, and a bad step is the nearest good one", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await finishedMatch(site);
  const go = (name: string) => first.open(`${path}/replay?shot=${first.page.attribute(`[data-go=${name}]`, "value")}`);

  const start = await first.open(`${path}/replay`);
  expect(words(start)).toEqual(["Replay of 33 shots", "You won the draw and fire first."]);
  expect([start.cells("own", "ship").length, start.cells("enemy", "ship").length]).toEqual([17, 17]);
  expect(start.document.querySelectorAll(".sea button")).toHaveLength(0);
  expect((await go("next")).cells("enemy", "hit")).toEqual(["A1"]);

  const sinking = await first.press("Go", { shot: "6" });
  expect(words(sinking)).toEqual(["Shot 6 of 33", `${nameOf(second)} sank your patrol boat at J10.`]);
  expect(sinking.cells("own", "clear")).toEqual(["I8", "J8", "I9", "I10"]);
  expect(sinking.attribute("#shot-link", "href")).toBe(`${path}/replay?shot=6`);
  expect((await go("previous")).cells("own", "clear")).toEqual([]);
  expect(words(await go("last"))).toEqual(["You won", "You sank their whole fleet in 17 shots."]);

  const refreshOf = (page: Page) => /content="1; url=([^"]+)"/.exec(page.html)?.[1];
  const again = await first.open(first.page.attribute("a.unscripted", "href"));
  expect(refreshOf(again)).toBe(`${path}/replay?shot=1&amp;play`);
  expect(refreshOf(await first.open(`${path}/replay?shot=33&play`))).toBeUndefined();

  const stranger = site.visitor();
  const steps = { "-4": "0", "": "0", banana: "0", "2.7": "3", "34": "33", "1e999": "33" };
  for (const [asked, given] of Object.entries(steps)) {
    expect((await stranger.open(`${path}/replay?shot=${asked}`)).attribute("[type=range]", "value")).toBe(given);
  }
  expect(stranger.cookies.size).toBe(0);
  for (const page of ["replay", "record"]) expect((await stranger.open(`/m/nothing/${page}`)).status).toBe(404);
});

test("a match that was left says so at its last shot, and one with no shot has nothing to replay", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await battle(site);
  await first.post(`${path}/shots`, { cell: "B8" });
  await second.post(`${path}/leave`, { confirmed: "1" });
  expect(words(await second.open(`${path}/replay?shot=1`))).toEqual([
    "You lost",
    `${nameOf(first)} missed at B8. You left the match.`,
  ]);

  const early = await placing(site);
  await early.one.post(`${early.path}/leave`, { confirmed: "1" });
  const page = await early.one.open(`${early.path}/replay?shot=3`);
  expect([page.status, page.text("h1")]).toEqual([200, "Nothing to replay"]);
  expect((await early.one.request(`${early.path}/record`)).html).toMatch(/\nfleet 2 .*\nresult 2 left\n$/);
});

test("a move of several shots is a step for each, and a running match has no steps", async () => {
  const site = await startSite(await empty());
  const { match } = await site.stored((await finishedMatch(site)).path);
  const view = viewFor(match, "spectator");
  const [one, , three, , five] = view.moves;
  const steps = replaySteps({ ...view, moves: [{ ...one, shots: [one, three, five].flatMap((move) => move.shots) }] });
  expect(steps.map((step) => step.seas[1 - one.seat].last)).toEqual([[], [0], [10], [20]]);
  expect(() => replaySteps(viewFor({ ...match, phase: "battle", result: null }, 0))).toThrow("not over");
});

/** A reader written from docs/record.md alone. */
function readRecord(text: string) {
  const lines = text.trimEnd().split("\n");
  const all = (key: string) =>
    lines.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1));
  const one = (key: string) => all(key)[0];
  const size = Number(one("size"));
  const written = all("moves").flatMap((line) => line.split(" ").map((move) => move.split(":")));
  const [winner, reason] = one("result").split(" ");
  const record = {
    format: Number(one("flotilla-record")),
    rules: {
      size,
      lengths: one("ships").split(" ").map(Number),
      noTouch: one("no-touch") === "yes",
      fireAgain: one("fire-again") === "yes",
    },
    fleets: [one("fleet 1"), one("fleet 2")],
    begun: true,
    ready: [true, true],
    first: Number(one("first")) - 1,
    moves: written.map(([player, shots]) => ({
      seat: Number(player) - 1,
      cells: shots.split(",").map((shot) => unwrap(parseCell(shot.replace(/[x#]$/, ""), size))),
      at: 0,
      author: "player",
    })),
    result: { winner: Number(winner) - 1, reason },
  } as MatchRecord;
  const outcomes = written.map(([, shot]) => ({ x: "hit", "#": "sunk" })[shot.at(-1)] ?? "miss");
  return { record, outcomes, names: [one("player 1"), one("player 2")].map((name) => JSON.parse(name)) };
}

test("the record downloads, reads back and replays to the same match, and a name stays text", async () => {
  const site = await startSite(await empty());
  const { first, path } = await finishedMatch(site);
  const name = '<b>"x\\n</template> é';
  await first.post("/account/name", { name });
  const { html, headers } = await site.visitor().request(`${path}/record`);
  expect(headers.get("Content-Type")).toMatch(/^text\/plain; charset=utf-8$/i);
  expect(headers.get("Content-Disposition")).toMatch(/^attachment; filename="flotilla-[\w-]+\.txt"$/);

  const { match } = await site.stored(path);
  const { record, outcomes, names } = readRecord(html);
  expect(unwrap(replay(record))).toEqual({ ...match, moves: match.moves.map((move) => ({ ...move, at: 0 })) });
  expect(outcomes).toEqual(match.moves.map((move) => move.shots[0].outcome));
  expect(record.result).toEqual(match.result);
  expect(names[match.first]).toBe(name);

  const page = await site.visitor().open(`${path}/replay?shot=1`);
  expect(page.text("#words p")).toBe(`${name} hit a ship at A1.`);
  expect(page.html).not.toContain('<b>"');
});
