import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { chromium, type Page } from "playwright";
import { CAPTAIN_IDS, LEVELS } from "../src/bots/bot.ts";
import { cellAt } from "../src/engine/board/cell.ts";
import { blankChart } from "../src/engine/board/chart.ts";
import { cellsOf } from "../src/engine/board/ship.ts";
import { SEATS } from "../src/engine/match/seat.ts";
import type { SeaView } from "../src/engine/match/view.ts";
import { parseFleet } from "../src/engine/notation/notation.ts";
import { unwrap } from "../src/engine/result.ts";
import * as plan from "../src/web/previews/sheet-plan.ts";
import { crestCount, Face } from "../views/board/face.tsx";
import { HullSprite } from "../views/board/hull-sprite.tsx";
import { SeaPicture } from "../views/board/sea-picture.tsx";
import { Pennant } from "../views/layout/masthead.tsx";
import { PREVIEW_HEIGHT, PREVIEW_WIDTH } from "../views/layout/preview-tags.tsx";
import { en } from "../views/messages/en/index.ts";
import { ROOT } from "./bundle.ts";
import { channels, paletteFor } from "./palette.ts";
import { posterSea } from "./preview-sea.ts";
import { CHROMIUM_FLAGS, findChromium } from "./tools.ts";

// Draws the sheet that link previews are cut from, with the real board. Run it with `npm run previews`.

const rules = plan.SAMPLE_RULES;
const blank: SeaView = { shown: "chart", chart: blankChart(rules), last: [] };

function samples(): SeaView {
  const sunk = rules.lengths.map((length, index) => ({ index, ship: { column: 0, row: index, length, down: false } }));
  const marks = [...blank.chart.marks];
  const cellOf = (column: number): number => cellAt({ column, row: plan.MARKS_ROW }, rules.size);
  for (const cell of sunk.flatMap(({ ship }) => cellsOf(ship, rules.size))) marks[cell] = "sunk";
  for (const [column, mark] of plan.SAMPLE_MARKS.entries()) marks[cellOf(column)] = mark === "last" ? "unknown" : mark;
  return { shown: "chart", chart: { marks, sunk }, last: [cellOf(plan.SAMPLE_MARKS.indexOf("last"))] };
}

function Wordmark(): JSX.Element {
  return (
    <div class="wordmark">
      <Pennant /> {en.site.name}
    </div>
  );
}

function Poster({ sea }: { sea: SeaView }): JSX.Element {
  return (
    <section class="night poster">
      <Wordmark />
      <SeaPicture sea={sea} rules={rules} label="" />
    </section>
  );
}

function Crown(): JSX.Element {
  return (
    <svg class="crown" viewBox="0 0 100 64" aria-hidden="true">
      <path d="M14 60L6 18l25 17L50 8l19 27 25-17-8 42z" />
      <circle cx="7" cy="16" r="6" />
      <circle cx="50" cy="8" r="7" />
      <circle cx="93" cy="16" r="6" />
      <path d="M50 35l7 9-7 9-7-9z" fill="#c93a26" />
    </svg>
  );
}

/** It has no words but the game's name, so that one picture serves every language. */
function Backdrop({ name, sea = blank }: { name: plan.Backdrop; sea?: SeaView }): JSX.Element {
  const sizes = `--top:${plan.SEA_TOP}px;--side:${plan.CELL_SIDE * rules.size}px;--face-top:${plan.SPRITE_TOP}px`;
  return (
    <section class={`night backdrop ${name}`} style={sizes}>
      {SEATS.map((seat) => {
        const won = name === (seat === 0 ? "first" : "second");
        const lefts = `--left:${plan.SEA_LEFTS[seat]}px;--face-left:${plan.FACE_LEFTS[seat]}px`;
        return (
          <div class={won ? "winner" : undefined} style={lefts}>
            <SeaPicture sea={sea} rules={rules} label="" />
            <div class="nameplate" />
            <div class="frame" />
            {won && <Crown />}
          </div>
        );
      })}
      <div class="between" />
      <Wordmark />
    </section>
  );
}

function Sight(): JSX.Element {
  return (
    <svg class="sight" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="7.5" />
      <path d="M12 1.5v6m0 9v6M1.5 12h6m9 0h6" />
    </svg>
  );
}

const fleet = unwrap(parseFleet("B2-F2 I3-I6 B5-B7 E9-G9 E5-F5", rules));

function panelOf(panel: plan.Panel): JSX.Element {
  if (panel === "site") return <Poster sea={posterSea().sea} />;
  if (panel === "room") return <Poster sea={{ ...blank, shown: "own", fleet }} />;
  return panel === "samples" ? <Backdrop name="undecided" sea={samples()} /> : <Backdrop name={panel} />;
}

/** Each pixel of the page's only element as 0xRRGGBB. Only the browser can decode its own screenshot. */
async function coloursOf(page: Page): Promise<number[]> {
  const box = await page.locator("#drawing > *").boundingBox();
  const clip = { x: 0, y: 0, width: Math.round(box?.width ?? 0), height: box?.height ?? 0 };
  const png = (await page.screenshot({ animations: "disabled", clip })).toString("base64");
  const joined = await page.evaluate(async (data) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const bytes = new DataView(
      context?.getImageData(0, 0, image.width, image.height).data.buffer ?? new ArrayBuffer(0),
    );
    return Array.from({ length: bytes.byteLength / 4 }, (_, at) => bytes.getUint32(at * 4) >>> 8).join();
  }, png);
  return joined.split(",").map(Number);
}

const { outputFiles } = await build({
  entryPoints: [join(ROOT, "scripts/previews.css")],
  loader: { ".woff2": "dataurl", ".art.svg": "dataurl" },
  bundle: true,
  write: false,
});
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [...CHROMIUM_FLAGS, "--disable-lcd-text"],
});
const page = await browser.newPage({ viewport: { width: PREVIEW_WIDTH, height: PREVIEW_HEIGHT } });
const style = `<style>${outputFiles[0]?.text}</style>`;
await page.setContent(
  `<!doctype html>${style}<div id="drawing" style="--face:${plan.SPRITE_HEIGHT}px"></div>${<HullSprite />}`,
);

const drawn: number[][] = [];
async function draw(elements: JSX.Element[]): Promise<number[][]> {
  const first = drawn.length;
  for (const element of elements) {
    await page.locator("#drawing").evaluate((drawing, html) => {
      drawing.innerHTML = html;
      // Reading a size lays the text out, which starts its font loading.
      drawing.getBoundingClientRect();
      return document.fonts.ready.then(() => undefined);
    }, String(element));
    drawn.push(await coloursOf(page));
  }
  return drawn.slice(first);
}
const drawSprites = (contents: Child[]): Promise<number[][]> =>
  draw(contents.map((content) => <div class="night sprite">{content}</div>));

const PORTRAITS = [...LEVELS, ...CAPTAIN_IDS, undefined];
const panels = await draw(plan.PANELS.map(panelOf));
const portraits = await drawSprites(PORTRAITS.map((id) => <Face id={id} />));
const crests = await drawSprites(Array.from({ length: crestCount() }, (_, id) => <Face id={id} />));
const [sight, ...digits] = await drawSprites([<Sight />, ..."0123456789"]);
await browser.close();

const { palette, indexOf } = paletteFor(drawn.flat());
const packed = (colours: number[] = []): string =>
  deflateSync(Buffer.from(colours.map((colour) => indexOf.get(colour) ?? 0)), { level: 9 }).toString("base64");
const sheet = {
  palette: Buffer.from(palette.flatMap(channels)).toString("base64"),
  panels: panels.map(packed),
  portraits: Object.fromEntries(PORTRAITS.map((id, at) => [id ?? "unknown", packed(portraits[at])])),
  crests: crests.map(packed),
  sight: packed(sight),
  digits: digits.map(packed),
};
await writeFile(join(ROOT, "src/web/previews/sheet.json"), `${JSON.stringify(sheet, null, 2)}\n`);
