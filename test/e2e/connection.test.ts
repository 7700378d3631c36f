import { expect, test } from "vitest";
import { button, cellOf, see, seeState, setHidden, shoot, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { battleInBrowser, untilLive } from "../support/duel.ts";
import { newDataDir, startProgram } from "../support/program.ts";
import { startProxy } from "../support/proxy.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

/** A battle through a proxy, with the opponent to fire. */
async function start() {
  const site = await startSite(await empty());
  const proxy = await startProxy(site.port);
  const scene = await battleInBrowser(site, openPage, undefined, proxy.url);
  await shoot(scene.page, "A1");
  return { ...scene, site, proxy };
}

test("a reload in mid-battle finds the match as it stands, and it stays live", async () => {
  const { page, rivalFires } = await start();
  await page.reload();
  await seeState(page, "enemy", "A1", "hit");
  await rivalFires("C1");
  await seeState(page, "own", "C1", "hit");
  await shoot(page, "A2");
});

test("when the connection drops for ten seconds and the opponent fires, the page says so and catches up", async () => {
  const { page, rivalFires, proxy, site } = await start();
  const seaAt = () => page.locator("[data-sea=enemy] .sea").boundingBox();
  const before = await seaAt();
  proxy.cut();
  await see(page.getByText("Reconnecting")).toBeVisible();
  expect(await seaAt()).toEqual(before);
  await rivalFires("C1");
  await site.clock.advance(10);
  proxy.mend();
  await seeState(page, "own", "C1", "hit");
  await see(page.getByText("Reconnecting")).toBeHidden();
  await see(page.getByRole("timer")).toHaveAttribute("data-remaining", "20000");
});

test("a stream that died with no error while the phone slept is noticed on waking", async () => {
  const { page, rivalFires, proxy } = await start();
  proxy.freezeStreams();
  await rivalFires("C1");
  await seeState(page, "own", "C1", "ship");
  // Asleep, a phone's timers stand still while its date runs on.
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 60_000;
  });
  await see(cellOf(page, "own", "C1")).toHaveAttribute("data-state", "hit", { timeout: 10_000 });
});

test("on a link that carries nothing and closes nothing, the page says so, and lets a slow attempt finish", async () => {
  const { page, rivalFires, proxy } = await start();
  await page.clock.install();
  await page.reload();
  await rivalFires("C1");
  await see(status(page)).toHaveAttribute("data-turn", "you");
  proxy.freezeStreams();
  const release = proxy.hold("everything");
  await page.clock.fastForward(34_000);
  await expect.poll(proxy.waiting).toBe(1);
  // The countdown is past zero, and keeps doubting the page all this while.
  await page.clock.runFor(4000);
  await see(page.getByText("Reconnecting")).toBeVisible();
  expect(proxy.waiting()).toBe(1);
  release();
  await see(page.getByText("Reconnecting")).toBeHidden();
});

test("an answer that has overtaken the stream is not applied to an older board", async () => {
  const { page, rivalFires, proxy } = await start();
  proxy.freezeStreams();
  await rivalFires("C1");
  await page
    .locator("#shots-turn")
    .evaluate((field: HTMLInputElement) => field.setAttribute("value", String(Number(field.value) + 1)));
  await cellOf(page, "enemy", "A2").click();
  await see(cellOf(page, "own", "C1")).toHaveAttribute("data-state", "hit", { timeout: 10_000 });
  await seeState(page, "enemy", "A2", "hit");
});

test("a slow answer neither turns the board back, nor lets a click made out of turn fire in the next", async () => {
  const { page, rivalFires } = await start();
  await rivalFires("C1");
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/shots", async (route) => {
    // As when the shot reaches another process than the stream did, so that the stream brings it too.
    const response = await route.fetch({ headers: { ...(await route.request().allHeaders()), "flotilla-page": "" } });
    await released;
    await route.fulfill({ response });
  });
  await shoot(page, "A2");
  await cellOf(page, "enemy", "A3").click();
  await rivalFires("D1");
  await seeState(page, "own", "D1", "hit");
  const turns = await status(page).evaluateHandle((element) => {
    const seen: string[] = [];
    new MutationObserver(() => seen.push(element.dataset.turn)).observe(element, { attributeFilter: ["data-turn"] });
    return seen;
  });
  release();
  await see(page.locator("#notice")).toContainText("The match had moved on");
  await seeState(page, "enemy", "A3", "unknown");
  expect(await turns.jsonValue()).toEqual([]);
  await see(status(page)).toHaveAttribute("data-turn", "you");
});

test("when the answer to a shot is held up, the opponent's reply brings both", async () => {
  const { page, rivalFires } = await start();
  await rivalFires("C1");
  await see(status(page)).toHaveAttribute("data-turn", "you");
  await page.route("**/shots", async (route) => {
    await route.fetch();
    await rivalFires("D1");
  });
  await cellOf(page, "enemy", "A2").click();
  await seeState(page, "own", "D1", "hit");
  await seeState(page, "enemy", "A2", "hit");
});

test("through a proxy's 502s during a restart, the page keeps trying and recovers", async () => {
  const { page, rivalFires, proxy, site } = await start();
  await site.stop();
  await expect.poll(() => proxy.seen.filter(({ status }) => status === 502).length).toBeGreaterThan(2);
  await cellOf(page, "enemy", "A2").click();
  await see(page.locator("#notice")).toContainText("didn’t reach the server");
  await see(page.getByText("Bad Gateway")).toHaveCount(0);
  await site.start();
  await rivalFires("C1");
  await seeState(page, "own", "C1", "hit");
  await shoot(page, "A2");
});

test("a page whose very first attempt at a stream fails tries again", async () => {
  const { page, rivalFires } = await start();
  await page.route("**/events", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 2 });
  await page.reload();
  await rivalFires("C1");
  await seeState(page, "own", "C1", "hit");
});

test("the real program is killed in mid-battle, and the page carries on with no reload", async () => {
  const env = { DATA_DIR: newDataDir() };
  const program = await startProgram(env);
  const { page, rivalFires } = await battleInBrowser(program, openPage);
  await shoot(page, "A1");
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);

  await program.kill("SIGKILL");
  await see(page.getByText("Reconnecting")).toBeVisible();
  await startProgram({ ...env, PORT: program.port });
  await rivalFires("C1");
  await seeState(page, "own", "C1", "hit");
  await shoot(page, "A2");
  await seeState(page, "enemy", "A1", "hit");
  expect(loads).toBe(0);
});

test("with seven tabs open over HTTP/1.1, the seventh loads and plays, and the first keeps up", async () => {
  const { page, rivalFires, proxy } = await start();
  let tab = page;
  for (let count = 2; count <= 7; count++) {
    tab = await page.context().newPage();
    await tab.goto(page.url());
  }
  await rivalFires("C1");
  await shoot(tab, "A2");
  await seeState(page, "enemy", "A2", "hit");
  expect(proxy.openStreams()).toBeLessThanOrEqual(3);
});

test("a hidden tab gives up its stream, still announces the turn, and falls silent when the match is over", async () => {
  const { page, rival, rivalFires, proxy, path } = await start();
  await setHidden(page, true);
  await expect.poll(proxy.openStreams).toBe(0);
  await rivalFires("C1");
  await see(page).toHaveTitle("Your turn · Flotilla");
  await page.clock.install();
  await rival.post(`${path}/leave`, { confirmed: "1" });
  await see(page).toHaveTitle("You won · Flotilla");

  proxy.seen.length = 0;
  await page.clock.runFor(20_000);
  await setHidden(page, false);
  await expect.poll(proxy.openStreams).toBe(1);
  expect(proxy.seen.map(({ url }) => url)).toEqual([`${path}/events`]);
});

test("the page answers the heartbeat, so that the server keeps its stream", async () => {
  const { page, site } = await start();
  await page.reload();
  await untilLive(page);
  const answered = page.waitForResponse(/\/state/);
  await site.clock.advance(15);
  expect((await answered).status()).toBe(204);
});

test("the countdown is right on a device whose clock is five minutes off", async () => {
  const { page, site } = await start();
  await site.clock.advance(8);
  await page.clock.install({ time: site.clock.now() + 300_000 });
  await page.clock.pauseAt(site.clock.now() + 360_000);
  await page.reload();
  await see(page.getByRole("timer")).toHaveText("0:22");
  await page.clock.runFor(5050);
  await see(page.getByRole("timer")).toHaveText("0:17");
});

test("at zero the match moves on, even if the news of it was lost, and control can be taken back", async () => {
  const { page, rivalFires, proxy, site } = await start();
  await page.clock.install();
  await page.reload();
  await rivalFires("C1");
  await see(status(page)).toHaveAttribute("data-turn", "you");
  proxy.freezeStreams();
  await site.clock.advance(30);
  await page.clock.fastForward(34_000);
  await see(page.getByRole("heading", { name: "Auto-play is on" })).toBeVisible();
  await button(page, "Take back control").click();
  await see(button(page, "Take back control")).toBeHidden();
});
