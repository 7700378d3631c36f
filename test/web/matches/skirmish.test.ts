import { expect, test } from "vitest";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { SKIRMISH_FLEET, SKIRMISH_WATER } from "../../support/fleets.ts";
import { battle, skirmish, volley } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Page } from "../../support/visitor.ts";

const empty = useDatabase();

const charges = (page: Page) =>
  [...page.document.querySelectorAll(".plate .charges")].map((count) => count.textContent);

onBothDatabases((emptyOne) => {
  test("weapons are stored, and another process reads the same match", async () => {
    const database = await emptyOne();
    const site = await startSite(database);
    const { first, path, use, secondMisses } = await skirmish(site, 11);
    await use("sonar", "B2");
    await use("torpedo", "A");
    await secondMisses();
    await use("barrage", "G7");
    const before = (await site.stored(path)).match;
    expect(before.moves.flatMap(({ weapon }) => weapon ?? [])).toEqual(["sonar", "torpedo", "barrage"]);
    const download = await (await first.request("/account/data")).html;
    expect(JSON.parse(download).matches[0].moves[22]).toMatchObject({ weapon: "sonar", aim: "B2", reading: 4 });
    await site.stop();
    expect((await (await startSite(database)).stored(path)).match).toEqual(before);
  });
});

test("with scripts off, a weapon is chosen and then a cell is pressed, and everyone sees the charges and the reading", async () => {
  const site = await startSite(await empty());
  const { first, second, path } = await skirmish(site, 6);
  await first.reload();
  const page = await first.press("B2", { weapon: "sonar" });
  expect([page.turn, page.text("#words p"), page.attribute("[data-charges]", "data-charges")]).toEqual([
    "you",
    "Sonar at B2: 4 ship cells.",
    "3",
  ]);
  expect(page.attribute("#weapons [name=weapon][checked]", "value")).toBe("shot");
  expect(page.text("#weapons .sonar small")).toBe("The sonar works once a turn.");
  expect(charges(await second.reload())).toEqual(["3", "7"]);
  expect(second.page.text("#words p")).toMatch(/’s sonar at B2 found 4 ship cells/);

  const typed = await first.press("Fire", { weapon: "torpedo", cell: "7" });
  expect([typed.cells("enemy", "hit"), typed.text("#words p")]).toEqual([["G7"], "Torpedo! You hit a ship at G7."]);
  expect(typed.text("#log")).toMatch(/^7 You hit \(Torpedo\)\s*B2 You: sonar found 4/);
  const watched = await site.visitor().open(path);
  expect([charges(watched).sort(), watched.text(".readings text")]).toEqual([["0", "7"], "4"]);
});

test("a refused weapon says why, costs nothing and keeps what was typed, and a repeat does nothing", async () => {
  const site = await startSite(await empty());
  const { first, path, use } = await skirmish(site, 3);
  const dear = await use("barrage", "E4");
  expect([dear.status, dear.message]).toEqual([409, "That needs 4 charges, and you have 3."]);
  const unclear = await use("torpedo", "E4", { typed: "1" });
  expect([unclear.status, unclear.attribute("#cell", "value"), unclear.attribute("option[selected]", "value")]).toEqual(
    [422, "E4", "torpedo"],
  );
  const twice = await Promise.all([1, 2].map(() => use("sonar", "E4", { turn: "6" })));
  expect(twice.map(({ status }) => status).sort()).toEqual([303, 409]);
  expect((await first.open(path)).attribute("[data-charges]", "data-charges")).toBe("0");
});

test("a classic match has no weapons", async () => {
  const { first, path } = await battle(await startSite(await empty()));
  const page = await first.post(`${path}/shots`, { weapon: "sonar", cell: "E5" });
  expect([page.status, page.message, page.document.querySelector("#weapons")]).toEqual([
    422,
    "This game has no such weapon.",
    null,
  ]);
});

test("auto-play fires a plain shot, and leaves the charges", async () => {
  const site = await startSite(await empty());
  const { path } = await skirmish(site, 5);
  await site.clock.advance(31);
  const move = (await site.stored(path)).match.moves[10];
  expect([move.author, move.weapon, move.shots.length]).toEqual(["clock", undefined, 1]);
});

test("a bot plays a whole skirmish with weapons, and its pages and picture open afterwards", async () => {
  const site = await startSite(await empty());
  const player = site.visitor();
  const path = (await player.post("/bot", { level: "master", variant: "skirmish", clocks: "none" })).headers.get(
    "Location",
  );
  await player.post(`${path}/fleet`, { fleet: SKIRMISH_FLEET });
  await player.post(`${path}/ready`);
  await expect
    .poll(
      async () => {
        await site.clock.advance(1);
        const page = await player.open(path);
        if (page.turn === "you") await player.press(page.cells("enemy", "unknown")[0]);
        return page.phase;
      },
      { interval: 1, timeout: 60_000 },
    )
    .toBe("over");
  expect(player.page.text("#words p")).toMatch(/sank your fleet in \d+ turns/);
  expect((await player.request(`${path}/record`)).html).toMatch(/variant skirmish\nsize 8.*2:[stb]\w+=/s);
  for (const page of ["replay", "review", "preview.png"])
    expect((await player.request(`${path}/${page}`)).status, page).toBe(200);
});

test("a sonar does not cut a sinking's ribbon short, and a won skirmish is not the best game", async () => {
  const site = await startSite(await empty());
  const scene = await skirmish(site, 3);
  const { first, second, path, secondMisses } = scene;
  await volley(scene, ["G7", "H7"], ["H5"]);
  await second.post(`${path}/shots`, { weapon: "sonar", cell: "B2" });
  await secondMisses();
  expect((await first.reload()).text("#ribbon")).toBe("Patrol boat sunk!");

  await volley(scene, "A1 B1 C1 D1 F1 G1 H1 A3 A4 A5".split(" "), SKIRMISH_WATER.slice(4, 13));
  expect((await first.reload()).text("#words p")).toBe("You sank their whole fleet in 15 turns.");
  expect((await first.open("/matches")).text("main")).toMatch(/Wins\s*1.*Best game\s*–/s);
});
