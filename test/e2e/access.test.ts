import type { Page } from "playwright";
import { expect, test } from "vitest";
import {
  button,
  cellOf,
  fromMenu,
  openMenu,
  see,
  seePhase,
  setHidden,
  shoot,
  shootQuickly,
  status,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { savedGame, startBotGame } from "../support/device.ts";
import { battleInBrowser, openAs, placingInBrowser, untilLive } from "../support/duel.ts";
import { FLEET, shipCells, WATER } from "../support/fleets.ts";
import { hideForDay, nextNoon } from "../support/hunts.ts";
import { named } from "../support/rated.ts";
import { openRoom, roomBattle } from "../support/scenes.ts";
import { focusReader, withSenses } from "../support/senses.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ").filter(Boolean)) await page.keyboard.press(key);
}

test("a whole match is won by keyboard, knowing only the accessibility tree and what the live regions say", async () => {
  const site = await startSite(await empty());
  const page = await openPage(`${site.url}/guide`);
  const { take, next } = await withSenses(page, site.url);
  const focused = await focusReader(page);
  const tabTo = async (wanted: RegExp) => {
    for (let stops = 0; !wanted.test(await focused()); stops++) {
      expect(stops, `tab stops before ${wanted}`).toBeLessThan(25);
      await press(page, "Tab");
    }
  };

  await tabTo(/^button: Quick match/);
  await Promise.all([page.waitForURL(/\/m\//), press(page, "Enter")]);
  await untilLive(page);
  const rival = await named(site, "Rival");
  const path = (await rival.post("/quick")).headers.get("Location");
  await next("said", "Place your fleet", /^You face Rival/);
  expect(await focused()).toMatch(/^Your fleet > button: A1, (water|ship)$/);

  await tabTo(/^textbox: Or type your fleet/);
  await page.keyboard.type(`${FLEET}\n`);
  await tabTo(/^Your fleet > /);
  const readFleet = () => press(page, "s").then(() => take("said", 5));
  await expect
    .poll(async () => (await readFleet()).join(" "))
    .toMatch(/^Carrier, at A1 to A5. Cruiser, at C1 to F1. .* Patrol boat, at J9 to J10.$/);
  await press(page, "Enter");
  await next("said", "Picked up: Carrier.");
  await press(page, "ArrowDown Enter");
  await next("said", "Carrier, at A2 to A6.");
  await tabTo(/^button: Ready/);
  await press(page, "Enter");
  await next("said", "Your fleet is ready", "Rival is still placing.");

  await rival.post(`${path}/fleet`, { fleet: "A1-E1 G1-J1 A3-C3 E3-G3 I3-J3" });
  await rival.post(`${path}/ready`);
  const replies = [...WATER.slice(1)];
  const rivalMisses = async () => {
    const [before, cell] = [await focused(), replies.shift()];
    await rival.post(`${path}/shots`, { cell });
    await next("said", `Rival missed at ${cell}.`, "Your turn");
    expect(await focused()).toBe(before);
  };
  if ((await take("said", 2))[1] !== "Your turn") await rivalMisses();

  // It sweeps the sea row by row, and passes over whatever a cell's name says is known.
  const sunk: string[] = [];
  let said: string[] = [];
  for (let step = 0; said[0] !== "You won"; step++) {
    const [, cell, state] = /^Enemy waters > button: (\w+), (\w+)$/.exec(await focused());
    if (state === "unknown") {
      await press(page, "Enter");
      said = await take("said", 2);
      if (said[0] === "You won") break;
      expect(said).toEqual([
        expect.stringMatching(new RegExp(`^You (missed|hit|sank) .*at ${cell}.$`)),
        "Rival’s turn",
      ]);
      sunk.push(...(/sank their (.*) at/.exec(said[0])?.slice(1) ?? []));
      await rivalMisses();
    }
    await press(page, step % 10 === 9 ? "ArrowDown" : Math.floor(step / 10) % 2 ? "ArrowLeft" : "ArrowRight");
  }
  expect(sunk).toEqual(["carrier", "cruiser", "destroyer", "submarine"]);
  expect(said).toEqual(["You won", expect.stringMatching(/^You sank their whole fleet in \d+ shots.$/)]);
  await tabTo(/^button: Rematch/);
});

test("keys read out either sea and list themselves, and do nothing outside a sea", async () => {
  const site = await startSite(await empty());
  const { page, rivalFires } = await battleInBrowser(site, openPage);
  const { take, next } = await withSenses(page);
  const focused = await focusReader(page);
  await untilLive(page);
  for (const [own, theirs] of [
    ["J9", "C1"],
    ["J10", "B9"],
    ["A2", "B10"],
  ]) {
    await shoot(page, own);
    await rivalFires(theirs);
  }
  await take("said", 12);

  await press(page, "l C s h t");
  await next(
    "said",
    "Row 2: A2, hit; B2 to J2, unknown.",
    "Column A: A1, unknown; A2, hit; A3 to A10, unknown.",
    "Ships left: Carrier, Cruiser, Destroyer, Submarine.",
    "Open hits: A2.",
    "Your turn",
    /^Time left: 0:\d\d\.$/,
  );
  await press(page, "Tab ArrowRight ArrowRight h l");
  expect(await focused()).toBe("Your fleet > image: C1, hit");
  await next("said", "Open hits: C1.", /^Row 1: A1, ship; B1, water; C1, hit; D1 to F1, ship; G1 to J1, water.$/);

  await press(page, "?");
  await see(page.getByRole("dialog", { name: "Keys" })).toContainText(/L.*this row.*T.*the time/);
  await press(page, "Escape");
  await see(cellOf(page, "own", "C1")).toBeFocused();
  await press(page, "Control+h Tab h ?");
  await see(page.getByLabel("Or type a cell")).toHaveValue("h?");
  await press(page, "Tab h ?");
  await see(page.getByRole("dialog")).toHaveCount(0);
  await next("said");
});

test("R turns no ship from outside the sea and its list", async () => {
  const { page } = await placingInBrowser(await startSite(await empty()), openPage);
  await button(page, "Shuffle").focus();
  await press(page, "r");
  expect(await page.locator(".hull.held").count()).toBe(0);
  await cellOf(page, "own", "C7").focus();
  await press(page, "r");
  await see(page.locator(".hull.held")).toHaveCount(1);
});

test("news is told once through a reconnect, an absence and a dialog, and the clock warns once and ticks", async () => {
  const site = await startSite(await empty());
  const { page, rivalFires } = await battleInBrowser(site, openPage);
  await page.clock.install();
  const { take, next } = await withSenses(page);
  await untilLive(page);
  await shoot(page, "E5");
  await next("said", "You missed at E5.", /turn$/);

  const reconnected = page.waitForResponse(/events/);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await reconnected;
  await site.clock.advance(22);
  await next("said", /^[\w ]+ is away.$/);
  await fromMenu(page, "Rules");
  await rivalFires("A1");
  await see(status(page)).toHaveAttribute("data-turn", "you");
  expect((await take("said")).filter((words) => !words.endsWith("away."))).toEqual([
    expect.stringMatching(/hit your carrier at A1.$/),
    "Your turn",
  ]);

  await take("buzzes");
  // The page's clock also runs by itself, so the jump stops well short of the warning.
  await page.clock.fastForward(12_000);
  await page.clock.runFor(18_500);
  expect((await take("said")).filter((words) => words.startsWith("Seconds"))).toEqual(["Seconds left: 10."]);
  await next("buzzes", "10", "10", "10", "10", "10");
});

test("a cell answers as soon as it is pressed, and a press that slides away fires nothing", async () => {
  const { page } = await battleInBrowser(await startSite(await empty()), openPage);
  const cell = cellOf(page, "enemy", "E5");
  await cell.hover();
  await page.mouse.down();
  await see(cell).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await cellOf(page, "enemy", "G5").hover();
  await page.mouse.up();
  await see(page.locator("[data-pressed], [data-pending]")).toHaveCount(0);
  await shoot(page, "A1");
  await see(cell).toHaveAttribute("data-state", "unknown");
});

test("a salvo says where it hit", async () => {
  const site = await startSite(await empty());
  const { first, path } = await roomBattle(site, { variant: "salvo" });
  const page = await openAs(first, openPage, site.url + path);
  const { next } = await withSenses(page);
  await page.getByLabel("Or type the cells").fill("A1 H4 B9 C9 D9");
  await press(page, "Enter");
  await next("said", "You hit with 2 of 5.", "A1, hit", "H4, hit", /turn$/);
});

test("a hidden tab is called back only after a press, the switch is remembered, and the screen sleeps at the end", async () => {
  // A short absence clock makes a hidden tab ask often.
  const site = await startSite(await empty(), { env: { ABSENCE_SECONDS: "1" } });
  const { host: player, path, link } = await openRoom(site);
  const rival = await named(site, "Rival");
  const page = await openAs(player, openPage, site.url + path);
  const { take, next, count } = await withSenses(page);
  const [notify, sound] = ["Notify me", "Sound"].map((name) => page.getByRole("checkbox", { name }));
  expect([await count("asked"), await count("locks")]).toEqual([0, 1]);

  await page.evaluate(() => localStorage.setItem("answer", "denied"));
  await openMenu(page);
  await notify.click();
  await next("said", /blocks notifications/);
  await see(notify).not.toBeChecked();
  await page.evaluate(() => localStorage.removeItem("answer"));
  await notify.check();
  await setHidden(page, true);
  expect(await count("locks")).toBe(0);
  await rival.post(`${link}/join`);
  await next("notified", /^Your opponent is here . .*Rival/);
  await setHidden(page, false);
  expect(await count("locks")).toBe(1);

  await sound.uncheck();
  for (const each of [player, rival]) await each.post(`${path}/fleet`, { fleet: FLEET });
  for (const each of [player, rival]) await each.post(`${path}/ready`);
  if ((await rival.open(path)).turn === "you") await rival.post(`${path}/shots`, { cell: "A7" });
  await page.evaluate(() => localStorage.setItem("lockNeedsPress", "yes"));
  await page.reload();
  expect(await count("locks")).toBe(0);
  await see(page.locator("#sound")).not.toBeChecked();
  await see(page.locator("#notify")).toBeChecked();
  await shoot(page, "E5");
  expect(await count("locks"), "a refused lock is asked for again").toBe(1);
  await rival.post(`${path}/shots`, { cell: "A8" });
  await shoot(page, "E4");
  await next("notified");
  await setHidden(page, true);
  await rival.post(`${path}/shots`, { cell: "A9" });
  await next("notified", "Your turn | Rival missed at A9.");
  expect([await take("notes"), await take("buzzes"), await count("asked")]).toEqual([[], [], 0]);

  await setHidden(page, false);
  await rival.post(`${path}/leave`, { confirmed: "1" });
  await seePhase(page, "over");
  expect(await count("locks")).toBe(0);
});

test("on the device, a sinking is told once though the bot answers at once, and a hidden tab is called back", async () => {
  const page = await openPage(`${(await startSite(await empty())).url}/offline`);
  const { take, next, count } = await withSenses(page);
  expect(await count("locks")).toBe(0);
  await startBotGame(page, "Beginner");
  await openMenu(page);
  await page.getByRole("checkbox", { name: "Notify me" }).check();
  await page.keyboard.press("Escape");
  expect(await count("locks")).toBe(1);
  const [bow, stern] = shipCells((await savedGame(page)).record.fleets[1]).slice(-2);
  await take("said");
  await shoot(page, bow);
  await next("said", `You hit a ship at ${bow}.`, /turn$/, /^Beginner/, "Your turn");
  await setHidden(page, true);
  await shoot(page, stern);
  await next("said", `You sank their patrol boat at ${stern}.`, /turn$/, /^Beginner/, "Your turn");
  await see(page.locator("#words p")).toHaveText(/^You sank their patrol boat. Beginner/);
  await next("notified", /^Your turn/);
  await press(page, "h t");
  await next("said", "No open hits.", "Your turn", "No clock is running.");
  expect(await take("notes", 1)).toContain("sawtooth");
});

test("the cover of a shared device leaves nothing of what was said to the last player", async () => {
  const page = await openPage(`${(await startSite(await empty())).url}/offline`);
  await button(page, "Two players").click();
  await button(page, "Continue").click();
  await press(page, "s");
  await see(page.locator("#announcer")).toContainText("Carrier, at");
  await button(page, "Ready").click();
  expect(await page.locator("#announcer p").allTextContents()).toEqual(["Pass the device", "Both seas are hidden."]);
});

test("in a hunt, a miss, a hit, a sinking and the result each have their words, sound and buzz", async () => {
  const site = await startSite(await empty());
  await hideForDay(site, await nextNoon(site));
  const page = await openPage(`${site.url}/daily`);
  const { take, next, count } = await withSenses(page);
  // Ticking the box plays a sample. After that the audio is running, and no sound waits for it.
  const sound = page.getByRole("checkbox", { name: "Sound" });
  await openMenu(page);
  await expect.poll(() => sound.dblclick().then(() => take("notes"))).not.toEqual([]);
  await page.keyboard.press("Escape");
  await openMenu(page);
  await page.locator("#menu button").last().press("Tab");
  await see(page.locator("#menu[open]"), "the menu must not cover what has the focus").toHaveCount(0);
  await take("buzzes");
  await take("notes");
  for (const [cell, words, ...notes] of [
    ["B9", "You missed at B9.", "sine"],
    ["J9", "You hit a ship at J9.", "sawtooth"],
    ["J10", "You sank their patrol boat at J10.", "sawtooth", "sawtooth", "sawtooth"],
  ]) {
    await shoot(page, cell);
    await next("said", words);
    await next("notes", ...notes);
  }
  expect(new Set(await take("buzzes")).size).toBe(3);
  await press(page, "s");
  await next("said", "Ships left: Carrier, Cruiser, Destroyer, Submarine.");
  expect(await count("locks")).toBe(1);

  await shootQuickly(page, shipCells().slice(0, -2));
  expect((await take("said", 16)).slice(14)[0]).toBe("Sunk in 18 shots");
  await expect.poll(async () => (await take("notes")).at(-1)).toBe("triangle");
  expect(await count("locks")).toBe(0);
});
