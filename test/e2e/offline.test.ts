import type { Page } from "playwright";
import { describe, expect, test } from "vitest";
import {
  button,
  cellOf,
  fromMenu,
  openMenu,
  PHONE,
  see,
  seeLayout,
  seeState,
  shoot,
  shootQuickly,
  status,
  typeFleet,
  useBrowser,
} from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { savedGame, startBotGame, startTwoPlayers, takeTurn } from "../support/device.ts";
import { shipCells } from "../support/fleets.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();
const start = async (options?: typeof PHONE) => openPage(`${(await startSite(await empty())).url}/offline`, options);
const scoreboard = (page: Page) => page.locator("#scoreboard li");

async function expectNoFleet(page: Page) {
  await see(page.getByRole("heading", { name: "Pass the device" })).toBeVisible();
  expect(await page.locator("main").innerHTML()).not.toMatch(/data-cell|data-state|class="hull|data-layout="\{|A1-A5/);
}

describe("the set-up", () => {
  test("starts with both switches off, offers the online rules in one tap, and remembers the last choice", async () => {
    const page = await start();
    const [noTouch, fireAgain] = [page.getByLabel("Ships can’t touch"), page.getByLabel("Fire again after a hit")];
    await see(noTouch).not.toBeChecked();
    await fireAgain.check();
    await button(page, "Use the online rules").click();
    await page.getByRole("radio", { name: "Master" }).check();
    await page.getByLabel("Player 2’s name").fill("Two");
    for (const _ of ["now", "after a reload"]) {
      await see(noTouch).toBeChecked();
      await see(fireAgain).not.toBeChecked();
      await see(page.getByRole("radio", { name: "Master" })).toBeChecked();
      await see(page.getByLabel("Player 2’s name")).toHaveValue("Two");
      await page.reload();
    }
    await button(page, "Play the bot").click();
    await fromMenu(page, "Rules");
    await see(page.getByRole("dialog")).toContainText("Ships can’t touch");
    await see(page.getByRole("dialog")).not.toContainText("seconds");
  });

  test("refuses one name for both players, and keeps a name as text", async () => {
    const page = await start();
    await page.getByLabel("Player 1’s name").fill("<i>One</i>");
    await page.getByLabel("Player 2’s name").fill(" <I>one</I> ");
    await button(page, "Two players").click();
    await see(page.getByText("different names")).toBeVisible();
    await page.getByLabel("Player 2’s name").fill("");
    await button(page, "Two players").click();
    await see(scoreboard(page)).toHaveText("<i>One</i> 0–0 Player 2");
  });

  test("isolates a right-to-left name in sentences, the tab's title and announcements", async () => {
    const page = await start();
    const isolated = "\u2068שלום 7!\u2069";
    await page.getByLabel("Player 1’s name").fill("שלום 7!");
    await button(page, "Two players").click();
    await button(page, "Continue").click();
    await see(page.locator("#words h1 bdi[translate=no]")).toHaveText(isolated);
    await see(page.locator("#announcer")).toContainText(`${isolated}, place your fleet`);
    expect(await page.title()).toBe(`${isolated}, place your fleet · Flotilla`);
    expect((await savedGame(page)).rivals.names).toEqual(["שלום 7!", "Player 2"]);
  });
});

test("a game uses the online board's controls, with no clock, no request and no cookie", async () => {
  const page = await start(PHONE);
  await button(page, "Play the bot").click();
  await typeFleet(page);
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await cellOf(page, "own", "C7").tap();
  await cellOf(page, "own", "C9").tap();
  await button(page, "Rotate").tap();
  await seeLayout(page, "A1-A5 C1-F1 H3-H5 C8-C10 J9-J10");
  await page.getByLabel("Or type your fleet").fill("A1-B2");
  await button(page, "Set fleet").click();
  await see(page.locator("#field-error")).toContainText("A1-B2 is not straight");
  await see(page.getByLabel("Or type your fleet")).toHaveValue("A1-B2");
  await button(page, "Ready").click();

  await see(status(page)).toHaveAttribute("data-turn", "you");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await seeState(page, "enemy", "B1", /miss|hit/);
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await see(cellOf(page, "enemy", "B1")).toBeFocused();
  const sea = await page
    .locator("[data-sea=enemy] .sea")
    .evaluate((element) => element.getBoundingClientRect().bottom + scrollY);
  expect(sea).toBeLessThanOrEqual(664);
  await page.getByLabel("Or type a cell").fill("10j");
  await button(page, "Fire").click();
  await seeState(page, "enemy", "J10", /miss|hit/);
  await see(page.getByLabel("Or type a cell")).toHaveValue("");
  await fromMenu(page, "Switch to dark mode");

  await see(page.getByRole("timer")).toHaveCount(0);
  expect([requests, await page.context().cookies()]).toEqual([[], []]);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual(["flotilla.game", "flotilla.settings"]);
});

test("a game survives a reload, even one while the bot thinks, and the bot's fleet is not in the page", async () => {
  const page = await start();
  await startBotGame(page, "Professional");
  await shoot(page, "E5");
  await page.reload();
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await seeState(page, "enemy", "E5", /miss|hit/);
  const { moves } = (await savedGame(page)).record;
  expect(moves.slice(-2).map(({ author }) => author)).toEqual(["player", "bot"]);
  await see(page.locator("[data-sea=enemy] :is(.hull, [data-state=ship])")).toHaveCount(0);
  await see(page.getByRole("link", { name: "Privacy" }), "a game has no footer").toBeHidden();

  await fromMenu(page, "Leave");
  await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await see(scoreboard(page)).toHaveCount(0);
});

describe("two players", () => {
  test("see no fleet until Continue: at a hand-over, after a reload, and after Back and Forward", async () => {
    const page = await start(PHONE);
    await button(page, "Two players").click();
    await expectNoFleet(page);
    for (const _ of [1, 2]) {
      await button(page, "Continue").click();
      await typeFleet(page);
      await button(page, "Ready").click();
      await expectNoFleet(page);
    }
    await takeTurn(page, "A1");
    await expectNoFleet(page);

    await button(page, "Continue").click();
    await seeState(page, "own", "A1", "hit");
    await page.reload();
    await expectNoFleet(page);

    await button(page, "Continue").click();
    await openMenu(page);
    await page.getByRole("link", { name: "Back to the harbour" }).click();
    await page.goBack();
    await expectNoFleet(page);
  });

  test("see the outcome before End turn, and a double press skips nothing", async () => {
    const page = await start(PHONE);
    await startTwoPlayers(page);
    await button(page, "Continue").dblclick();
    await see(page.locator("[data-sea=enemy] [data-state=unknown]")).toHaveCount(100);
    await cellOf(page, "enemy", "A1").click();
    await see(page.getByRole("heading", { name: "Hit" })).toBeVisible();
    await cellOf(page, "enemy", "A2").click();
    await seeState(page, "enemy", "A2", "unknown");
    await button(page, "End turn").focus();
    for (const _ of [1, 2]) await page.keyboard.press("Enter");
    await expectNoFleet(page);
  });

  test("keep the device after a hit when they fire again, keep one score in either order, and can reset it", async () => {
    const page = await start();
    await page.getByLabel("Fire again after a hit").check();
    await page.getByLabel("Player 1’s name").fill("Port");
    await page.getByLabel("Player 2’s name").fill("Starboard");
    await startTwoPlayers(page);
    if (await page.getByText("Over to Starboard").isVisible()) await takeTurn(page, "E5");
    await button(page, "Continue").click();
    const cells = shipCells();
    for (const cell of cells.splice(0, 2)) await cellOf(page, "enemy", cell).click();
    await shootQuickly(page, cells);
    await see(page.getByRole("heading", { name: "Port won" })).toBeVisible();

    await button(page, "New game").click();
    await page.getByLabel("Player 1’s name").fill("starboard");
    await page.getByLabel("Player 2’s name").fill("Port");
    await button(page, "Two players").click();
    await see(scoreboard(page)).toHaveText("starboard 0–1 Port");
    await button(page, "Reset").click();
    await page.getByRole("dialog").getByRole("button", { name: "Reset" }).click();
    await page.reload();
    await see(scoreboard(page)).toHaveText("starboard 0–0 Port");
  });
});

test("long names widen no screen, and Continue shows on a phone held either way", async () => {
  const page = await start({ ...PHONE, viewport: { width: 320, height: 568 } });
  const names = ["W".repeat(24), "M".repeat(24)];
  const scores = JSON.stringify({ format: 1, scores: [{ names, wins: [1, 0] }] });
  await page.evaluate((text) => localStorage.setItem("flotilla.scores", text), scores);
  await page.reload();
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await page.getByLabel("Player 1’s name").fill(names[0]);
  expect(await width()).toBe(320);
  await button(page, "Two players").click();
  await see(button(page, "Continue")).toBeInViewport({ ratio: 1 });
  expect(await width()).toBe(320);
  await page.setViewportSize({ width: 568, height: 320 });
  await see(button(page, "Continue")).toBeInViewport({ ratio: 1 });
});

describe("storage", () => {
  // What format 1 wrote. Every later release must open it whole.
  const FORMAT_1 = {
    "flotilla.settings":
      '{"format":1,"theme":"dark","aimFirst":true,"language":"en","choice":{"level":"master","noTouch":true,"fireAgain":false,"names":["Port",""]}}',
    "flotilla.scores":
      '{"format":1,"scores":[{"level":"master","wins":[2,5]},{"names":["Port","Player 2"],"wins":[1,0]}]}',
    "flotilla.game":
      '{"format":1,"rivals":{"level":"master"},"holder":0,"record":{"format":1,"rules":{"size":10,"lengths":[5,4,3,3,2],"noTouch":true,"fireAgain":false},"fleets":["A1-A5 C1-F1 H3-H5 C7-E7 J9-J10","J1-J5 E5-E8 B2-D2 A8-A10 I10-J10"],"begun":true,"ready":[true,true],"first":0,"moves":[{"seat":0,"cells":[44],"at":1,"author":"player"},{"seat":1,"cells":[99],"at":2,"author":"bot"}],"result":null}}',
  };

  async function storing(page: Page, items: Record<string, string>) {
    await page.evaluate((given) => Object.assign(localStorage, given), items);
    await page.reload();
  }

  test("of format 1 opens whole", async () => {
    const page = await start();
    await storing(page, FORMAT_1);
    await seeState(page, "enemy", "E5", "hit");
    await seeState(page, "own", "J10", "hit");
    await see(scoreboard(page)).toHaveText("You 2–5 Master bot");
    await see(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await see(page.locator("#storage-notice")).toBeEmpty();
  });

  test("that is damaged gets a notice, once, and loses only the damaged part", async () => {
    const page = await start();
    const game = FORMAT_1["flotilla.game"];
    const damages = [
      game.slice(0, 90),
      "null",
      game.replace("[44]", "[444]"),
      game.replace('"size":10', '"size":1e9'),
      game.replace('"holder":0', '"holder":1'),
      game.replace('"master"', "7"),
    ];
    for (const damaged of damages) {
      await storing(page, { ...FORMAT_1, "flotilla.game": damaged });
      await see(page.locator("#storage-notice")).toContainText("damaged");
      await see(scoreboard(page)).toHaveText(["You 2–5 Master bot", "Port 1–0 Player 2"]);
    }
    await storing(page, {
      ...FORMAT_1,
      "flotilla.scores": '{"format":1,"scores":[{"wins":"many"}]}',
      "flotilla.settings": "{",
    });
    await see(page.locator("#storage-notice")).toContainText("damaged");
    await shoot(page, "E6");
    await see(page.locator("#storage-notice")).toBeEmpty();
    await page.reload();
    await seeState(page, "enemy", "E6", "hit");
    await see(page.locator("#storage-notice")).toBeEmpty();
  });

  test("of a newer release is left alone, and the game still plays", async () => {
    const page = await start();
    const newer = '{"format":2,"somethingNew":true}';
    await storing(page, { "flotilla.game": newer });
    await see(page.locator("#storage-notice")).toContainText("newer");
    await startBotGame(page, "Beginner");
    expect(await page.evaluate(() => localStorage.getItem("flotilla.game"))).toBe(newer);
  });

  test.each(["full", "refused"])("that is %s gets a notice, and the game still plays", async (trouble) => {
    const page = await start();
    if (trouble === "refused") {
      await page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        }),
      );
    } else {
      await page.evaluate(() => {
        for (let size = 2 ** 22; size >= 1; size /= 2) {
          try {
            localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
          } catch {}
        }
      });
    }
    await page.reload();
    await startBotGame(page, "Amateur");
    await shoot(page, "E5");
    await see(page.locator("#storage-notice")).toContainText("isn’t saving");
  });

  test("that another tab changes elsewhere leaves an unsaved game as it is", async () => {
    const page = await start();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await startBotGame(page, "Amateur");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.evaluate(() => {
      localStorage.setItem("something else", "x");
      localStorage.setItem("flotilla.scores", '{"format":1,"scores":[{"level":"amateur","wins":[7,3]}]}');
    });
    await see(page.locator("main")).toContainText(/7\s*.\s*3/);
    await shoot(page, "E5");
  });

  test("is followed by a second tab, so that neither undoes the other's shots", async () => {
    const page = await start();
    await storing(page, FORMAT_1);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await shoot(other, "E6");
    await seeState(page, "enemy", "E6", "hit");
  });
});
