import { decode } from "fast-png";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { FLEET, shipCells, WATER } from "../../support/fleets.ts";
import { newDataDir, startProgram } from "../../support/program.ts";
import { skirmish } from "../../support/scenes.ts";
import { ENGINES } from "./browsers.ts";
import { cellOf, type Player, playerIn } from "./player.ts";
import { startWatcher } from "./watcher.ts";

const DRAGGED = "A1-A5 C1-F1 H3-H5 C9-E9 J9-J10";

async function start() {
  const program = await startProgram({ DATA_DIR: newDataDir(), PLACEMENT_SECONDS: "600", SHOT_SECONDS: "600" });
  return { program, watcher: await startWatcher(program.url) };
}

async function placeByDragging(player: Player) {
  await player.setFleet(FLEET);
  await player.drag("D7", "D8", "D9");
  await player.see(`#fleet[value="${DRAGGED}"]`);
  await player.click("Ready");
}

/** How many colours the screen has in the middle of each face. A portrait that is not drawn leaves one or two. */
async function coloursOfFaces(player: Player, selector: string) {
  const boxes = await player.evaluate<{ x: number; y: number; width: number }[]>(
    `[...document.querySelectorAll("${selector}")].map((face) => face.getBoundingClientRect().toJSON())`,
  );
  const { data, width, channels } = decode(await player.screenshot());
  return boxes.map((box) => {
    const colours = new Set<string>();
    for (let y = box.width / 4; y < box.width * 0.75; y++) {
      for (let x = box.width / 4; x < box.width * 0.75; x++) {
        const at = (Math.round(box.y + y) * width + Math.round(box.x + x)) * channels;
        colours.add(data.subarray(at, at + 3).join());
      }
    }
    return colours.size;
  });
}

describe.each(Object.entries(ENGINES))("in %s", (_, startBrowser) => {
  let player: Player;
  beforeAll(async () => {
    player = playerIn(await startBrowser());
  });
  afterAll(() => player?.close());

  test("an online match is placed by drag, fought both ways, reloaded and won", async () => {
    const { program, watcher } = await start();
    await player.open(watcher.url);
    await player.click("Quick match");
    await player.see("[data-phase=waiting]");
    const rival = program.visitor();
    await rival.open("/");
    const { path } = await rival.press("Quick match");
    await player.see("[data-phase=placing]");
    await placeByDragging(player);
    await rival.press("Set fleet", { fleet: FLEET });
    await rival.press("Ready");
    await player.see("[data-phase=battle]");

    const answers = ["J9", "J10", ...WATER.filter((cell) => !shipCells(DRAGGED).includes(cell))];
    for (const cell of shipCells()) {
      if ((await rival.open(path)).turn === "you") {
        const answer = answers.shift();
        await rival.press(answer);
        await player.see(`${cellOf("own", answer)}[data-last]`);
      }
      await player.fire(cell);
      if (cell !== "A5") continue;
      await player.reported();
      await player.reload();
      expect([await player.cells("enemy", "sunk"), await player.cells("own", "sunk")]).toEqual([
        ["A1", "A2", "A3", "A4", "A5"],
        ["J9", "J10"],
      ]);
    }
    await player.see("[data-result=won]");
    await player.reported();
    expect(watcher.errors).toEqual([]);
  });

  test("with no connection, a game against a bot is played, and goes on after a reload", async () => {
    const { watcher } = await start();
    await player.open(watcher.url);
    // Firefox sometimes leaves the controller's own state at "activating", so the registration is asked.
    await player.until("navigator.serviceWorker.controller !== null");
    await player.until('navigator.serviceWorker.ready.then(({ active }) => active.state === "activated")');
    await player.reported();
    watcher.connected = false;
    await player.open(`${watcher.url}/offline`);
    await player.click("Play the bot");
    await placeByDragging(player);
    for (const cell of ["A1", "J10", "A10"]) await player.fire(cell);
    await player.reported();
    await player.reload();
    await player.see(`${cellOf("enemy", "A10")}[data-last]`);
    await player.fire("J1");
    await player.see("[data-phase][data-turn=you]");
    const struck = await Promise.all(["miss", "hit", "sunk"].map((state) => player.cells("own", state)));
    expect(struck.flat().length).toBeGreaterThanOrEqual(4);
    await player.reported();
    expect(watcher.errors).toEqual([]);
  });

  test("in a skirmish, each weapon is previewed by one press and used by a second", async () => {
    const { program, watcher } = await start();
    const { first, path, secondMisses } = await skirmish(program, 10);
    await player.open(`${watcher.url}/healthz`);
    // A script cannot replace the HttpOnly cookie that an earlier test has left.
    await player.clearCookies();
    await player.evaluate(`document.cookie = "flotilla=${first.cookies.get("flotilla")};path=/"`);
    await player.open(watcher.url + path);
    await player.see(".previews-weapons");
    await player.use("sonar", "A2");
    await player.see("#enemy-readings text");
    await player.use("torpedo", "E3");
    await player.see(`${cellOf("enemy", "A3")}[data-state=hit]`);
    await secondMisses();
    await player.use("barrage", "A1");
    await player.see(`${cellOf("enemy", "B1")}[data-state=hit]`);
    await player.see('[data-charges="0"]');
    await player.reported();
    expect(watcher.errors).toEqual([]);
  });

  test("the bots' portraits are drawn in the chooser and on a plate", async () => {
    const { watcher } = await start();
    const drawn = async (selector: string) => (await coloursOfFaces(player, selector)).map((colours) => colours > 20);
    await player.open(`${watcher.url}/bot`);
    await expect.poll(() => drawn(".bots .face")).toEqual([true, true, true, true, true]);
    await player.click("Play the bot");
    await player.click("Ready");
    await player.see("[data-phase=battle]");
    await expect.poll(() => drawn("#enemy-note .face")).toEqual([true]);
  });

  test("a thrown error, a rejection and a breach of the policy would each be seen", async () => {
    const { program } = await start();
    for (const [mistake, error] of [
      ["thrown", /^script: .*Thrown on purpose/],
      ["rejected", /^script: .*Rejected on purpose/],
      ["styled", /^policy: style-src/],
    ] as const) {
      // A new port is a new origin, whose script is in no cache.
      const watcher = await startWatcher(program.url);
      watcher.mistake = mistake;
      await player.open(watcher.url);
      await expect.poll(() => watcher.errors).toEqual([expect.stringMatching(error)]);
    }
  });
});
