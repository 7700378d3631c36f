import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium, type Page } from "playwright";
import { buildIfChanged, ROOT } from "../../../scripts/bundle.ts";
import { CHROMIUM_FLAGS, findChromium, findHeadlessShell } from "../../../scripts/tools.ts";
import { FLEET, shipCells, WATER } from "../../support/fleets.ts";
import { Visitor } from "../../support/visitor.ts";
import { startServer } from "../load/server.ts";
import { loadFigures, longestFrame, openOnPhone, timeTap, until } from "./phone.ts";

// Measures on a slow phone how soon a page appears, how much its layout shifts, and how soon a tapped cell responds.

const { values } = parseArgs({
  options: { loads: { type: "string", default: "5" }, taps: { type: "string", default: "10" } },
});
const [loads, taps] = [Number(values.loads), Number(values.taps)];
if (!(loads >= 0 && taps >= 1 && taps <= 16)) throw new Error("Give --loads from 0, and --taps from 1 to 16.");

const TARGETS = { paint: 1200, shift: 0.02, tap: 50, frame: 50 };

function report(what: string, measured: number[], target: number, digits = 0) {
  const sorted = measured.toSorted((one, other) => one - other);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)].map((figure) => figure.toFixed(digits));
  const over = sorted.filter((figure) => figure > target).length;
  console.log(`${what}: median ${median}, worst ${worst}; ${over} of ${sorted.length} over ${target}`);
}

await buildIfChanged();
const folder = await mkdtemp(join(tmpdir(), "flotilla-phone-"));
const clocks = { PLACEMENT_SECONDS: "600", SHOT_SECONDS: "600", ABSENCE_SECONDS: "600" };
const env = { HOST: "127.0.0.1", PORT: "0", RATE_LIMITS: "off", DATA_DIR: folder, ...clocks };
const server = await startServer(join(ROOT, "dist/main.js"), env, folder);
const url = `http://127.0.0.1:${server.port}`;
const browser = await chromium.launch({
  executablePath: findHeadlessShell() ?? findChromium(),
  args: [...CHROMIUM_FLAGS, "--disable-gpu"],
});

async function measureLoads(name: string, path: string, visitor?: Visitor) {
  if (loads === 0) return;
  const figures = [];
  for (let load = 0; load < loads; load++) {
    const page = await openOnPhone(browser, url + path, visitor);
    figures.push(await loadFigures(page));
    await page.context().close();
  }
  report(
    `${name}, largest paint in ms`,
    figures.map(({ paint }) => paint),
    TARGETS.paint,
  );
  report(
    `${name}, layout shift`,
    figures.map(({ shift }) => shift),
    TARGETS.shift,
    4,
  );
}

async function measureTaps(name: string, page: Page, between?: (tap: number) => Promise<unknown>) {
  const times = [];
  const { shift } = await loadFigures(page);
  for (let tap = 0; tap < taps; tap++) {
    await until(page, "#status[data-turn=you]");
    // A real player waits at least this long, and the previous shot's animation ends meanwhile.
    await page.waitForTimeout(500);
    times.push(await timeTap(page));
    await between?.(tap);
  }
  report(
    `${name}, from a press to the cell's answer in ms`,
    times.map(({ press }) => press),
    TARGETS.tap,
  );
  report(
    `${name}, from lifting the finger to the shot in ms`,
    times.map(({ release }) => release),
    TARGETS.tap,
  );
  report(`${name}, layout shift in play`, [(await loadFigures(page)).shift - shift], TARGETS.shift, 4);
  await page.context().close();
}

async function startBattle() {
  const [rival, player] = [new Visitor(url), new Visitor(url)];
  await rival.post("/quick");
  const path = (await player.post("/quick")).headers.get("Location");
  for (const each of [rival, player]) await each.post(`${path}/fleet`, { fleet: FLEET });
  for (const each of [rival, player]) await each.post(`${path}/ready`);
  const water = WATER.values();
  const rivalFires = () => rival.post(`${path}/shots`, { cell: water.next().value });
  if ((await rival.open(path)).turn === "you") await rivalFires();
  return { player, path, rivalFires };
}

/** Sinks four ships, and times the frames of each sinking. */
async function measureSinkings() {
  const { player, path, rivalFires } = await startBattle();
  const page = await openOnPhone(browser, url + path, player);
  const frames = [];
  const hulls = shipCells();
  for (const length of [5, 4, 3, 3]) {
    const cells = hulls.splice(0, length);
    for (const cell of cells.slice(0, -1)) await player.post(`${path}/shots`, { cell }).then(rivalFires);
    await page.waitForTimeout(2000);
    frames.push(await longestFrame(page, cells.at(-1)));
    await until(page, `#enemy-${cells.at(-1)}[data-state=sunk]`);
    await rivalFires();
  }
  report("a sinking, longest frame in ms", frames, TARGETS.frame);
  await page.context().close();
}

try {
  await measureSinkings();
  const [rival, player] = [new Visitor(url), new Visitor(url)];
  await rival.post("/quick");
  const path = (await player.post("/quick")).headers.get("Location");
  await measureLoads("home", "/");
  await measureLoads("placing", path, player);
  for (const each of [rival, player]) await each.post(`${path}/fleet`, { fleet: FLEET });
  for (const each of [rival, player]) await each.post(`${path}/ready`);
  const rivalFires = (tap: number) => rival.post(`${path}/shots`, { cell: WATER[tap + 1] });
  if ((await rival.open(path)).turn === "you") await rivalFires(-1);
  await measureLoads("battle", path, player);
  await measureTaps("online", await openOnPhone(browser, url + path, player), rivalFires);

  const device = await openOnPhone(browser, `${url}/offline`);
  for (const selector of ["[name=level][value=beginner]", "[data-command=play-bot] button", "#ready button"]) {
    await until(device, selector);
    await device.evaluate(`document.querySelector("${selector}").click()`);
  }
  await measureTaps("on the device", device);
} finally {
  await browser.close();
  await server.kill();
  await rm(folder, { recursive: true, force: true });
}
process.exit();
