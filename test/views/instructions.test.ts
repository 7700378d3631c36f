import { expect, test } from "vitest";
import { LANGUAGES } from "../../views/messages/languages.ts";
import { useDatabase } from "../support/databases.ts";
import { fireAll, hideForDay, nextNoon } from "../support/hunts.ts";
import { openRoom, roomBattle } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();

test("an invitation and its preview say what there is to do under the room's rules", async () => {
  const site = await startSite(await empty());
  for (const [variant, words] of [
    ["classic", /^Hide five ships/],
    ["salvo", /^Hide five ships/],
    ["ten-ships", /^Hide ten ships/],
    ["fair-duel", /^Take turns firing, each at your own copy of one fleet/],
  ] as const) {
    const page = await site.visitor().open((await openRoom(site, { variant })).link);
    expect(page.text("main p")).toMatch(words);
    expect(page.attribute("[property='og:description']", "content")).toMatch(words);
  }
});

test("a duel says that both hunt one fleet, and its preview promises no shots to watch", async () => {
  const site = await startSite(await empty());
  const { first, path } = await roomBattle(site, { variant: "fair-duel" });
  for (const viewer of [first, site.visitor()]) {
    const page = await viewer.open(path);
    expect(page.text("#stage")).toContain("Both hunt the same fleet");
    expect(page.attribute("[property='og:description']", "content")).not.toContain("shot by shot");
  }
});

test("each side is told to press Fire at its first salvo, with scripts off too", async () => {
  const { first, second, path } = await roomBattle(await startSite(await empty()), { variant: "salvo" });
  for (const [player, other] of [
    [first, second],
    [second, first],
  ]) {
    expect((await player.open(path)).text("#words")).toContain("press Fire");
    expect((await other.open(path)).text("#words")).not.toContain("press Fire");
    await player.press("Fire", { cell: "A7 A8 A9 A10 B10" });
  }
});

test("a bot's answer leaves every ship that the player's salvo sank named, in each language", () => {
  for (const { status, board } of LANGUAGES) {
    const sentence = status.youSankJustNow(["patrol", "destroyer"]).toLowerCase();
    for (const kind of ["patrol", "destroyer"]) expect(sentence).toContain(board.ships[kind].toLowerCase());
  }
});

test("a tip that holds only under some rules says which", async () => {
  const site = await startSite(await empty());
  const tips = (await site.visitor().open("/guide")).text("#tips");
  expect(tips).toMatch(/which way the ship lies\. When ships may touch/);
  expect(tips).toMatch(/misses no ship, except those of one cell/);
  expect(tips).toMatch(/Once every ship shorter than three cells is sunk/);
  expect(tips).toMatch(/When ships can’t touch, a ship that sinks clears/);
});

test("home says that offline play works on a plane only where a service worker can keep it", async () => {
  for (const [publicUrl, promised] of [
    [undefined, true],
    ["https://flotilla.test", true],
    ["http://flotilla.test", false],
  ] as const) {
    const site = await startSite(await empty(), { env: publicUrl ? { PUBLIC_URL: publicUrl } : {} });
    expect((await site.visitor().open("/")).text("main").includes("on a plane"), publicUrl).toBe(promised);
  }
});

test("Copy result says that it copied a result", async () => {
  const site = await startSite(await empty());
  const day = await nextNoon(site);
  await hideForDay(site, day);
  const hunter = site.visitor();
  await fireAll(hunter, "/daily/shots", undefined, day);
  expect((await hunter.open("/daily")).attribute("#ending [data-copies]", "data-done")).toBe("Result copied");
});
