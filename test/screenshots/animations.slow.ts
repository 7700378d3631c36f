import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { decode } from "fast-png";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Page } from "playwright";
import { test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { cellOf, MOVING, PHONE, seeState, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { openAs } from "../support/duel.ts";
import { showpiece } from "../support/showpiece.ts";
import { startSite } from "../support/site.ts";
import { type Picture, saveSheets } from "./sheets.ts";

const empty = useDatabase();
const openPage = useBrowser();

const FRAME_MS = 40;
const STRIP_MS = [0, 80, 160, 240, 320, 440, 560, 720, 960, 1400];

/** Fires, holds every animation that the shot starts, and takes a picture at each of these times. */
async function film(page: Page, cell: string, times: number[]): Promise<Picture[]> {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
    const hold = () => document.getAnimations().map((animation) => animation.pause());
    document.addEventListener("flotilla:news", hold, { once: true });
  });
  await cellOf(page, "enemy", cell).tap();
  await seeState(page, "enemy", cell, /miss|hit|sunk/);
  const frames: Picture[] = [];
  for (const time of times) {
    await page.evaluate((at) => {
      for (const animation of document.getAnimations()) animation.currentTime = at;
    }, time);
    frames.push({ name: `${cell}, ${time} ms`, png: await page.screenshot() });
  }
  await page.evaluate(() => document.getAnimations().map((animation) => animation.cancel()));
  return frames;
}

function asGif(frames: Picture[]) {
  const images = frames.map(({ png }) => decode(png));
  const pixels = images.map(({ data, channels, width, height }) =>
    Uint8Array.from({ length: 4 * width * height }, (_, at) =>
      at % 4 < 3 ? data[(at >> 2) * channels + (at % 4)] : 255,
    ),
  );
  const palette = quantize(new Uint8Array(Buffer.concat([pixels[0], pixels[10], pixels[20]])), 255);
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, { width, height }] of images.entries()) {
    const colours = applyPalette(pixels[index], palette);
    // A pixel that has not changed is left transparent, which makes the file far smaller.
    const changes = colours.map((colour, at) => (before?.[at] === colour ? 255 : colour));
    const delay = index === 0 || index === images.length - 1 ? 1200 : FRAME_MS;
    const options = { palette: index === 0 ? [...palette, [0, 0, 0]] : undefined, delay, dispose: 1 };
    gif.writeFrame(changes, width, height, { ...options, transparent: index > 0, transparentIndex: 255 });
    before = colours;
  }
  gif.finish();
  return gif.bytes();
}

test("a sinking, a hit and a miss, frame by frame", { timeout: 600_000 }, async () => {
  const site = await startSite(await empty());
  const { player, rival, path } = await showpiece(site);
  const page = await openAs(player, openPage, site.url + path, { ...PHONE, ...MOVING });
  await page.locator("#words").tap();
  const times = Array.from({ length: 49 }, (_, frame) => frame * FRAME_MS);
  await page.evaluate(() => document.getAnimations().map((animation) => animation.cancel()));
  const still = { name: "before", png: await page.screenshot() };
  const sinking = await film(page, "E2", times);
  await writeFile(join(ROOT, "docs/images/sinking.gif"), asGif([still, ...sinking]));

  const strips = sinking.filter((_, frame) => STRIP_MS.includes(frame * FRAME_MS));
  for (const [answer, cell] of [
    ["B4", "F7"],
    ["C4", "C9"],
  ]) {
    await rival.post(`${path}/shots`, { cell: answer });
    await seeState(page, "own", answer, "miss");
    strips.push(...(await film(page, cell, STRIP_MS)));
  }
  await saveSheets(await openPage("about:blank"), "animations", strips, STRIP_MS.length, 3);
});
