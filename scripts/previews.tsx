import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import type { JSX } from "hono/jsx/jsx-runtime";
import { chromium, type Page } from "playwright";
import { cellAt } from "../src/engine/board/cell.ts";
import { blankChart } from "../src/engine/board/chart.ts";
import { cellsOf } from "../src/engine/board/ship.ts";
import type { SeaView } from "../src/engine/match/view.ts";
import { parseFleet } from "../src/engine/notation/notation.ts";
import { unwrap } from "../src/engine/result.ts";
import * as plan from "../src/web/previews/sheet-plan.ts";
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

/** A panel has no words but the game's name, so that one picture serves every language. */
function Panel({ seas, poster }: { seas: SeaView[]; poster?: boolean }): JSX.Element {
  return (
    <section
      class={poster ? "night poster" : "night"}
      style={`--top:${plan.SEA_TOP}px;--side:${plan.CELL_SIDE * rules.size}px`}
    >
      <div class="wordmark">
        <Pennant /> {en.site.name}
      </div>
      {seas.map((sea, seat) => (
        <div style={`--left:${plan.SEA_LEFTS[seat]}px`}>
          <SeaPicture sea={sea} rules={rules} label="" />
        </div>
      ))}
    </section>
  );
}

const fleet = unwrap(parseFleet("B2-F2 I3-I6 B5-B7 E9-G9 E5-F5", rules));
const panels: Record<plan.Panel, JSX.Element> = {
  site: <Panel seas={[posterSea().sea]} poster />,
  room: <Panel seas={[{ ...blank, shown: "own", fleet }]} poster />,
  charts: <Panel seas={[blank, blank]} />,
  samples: <Panel seas={[samples()]} />,
};

/** Each pixel of the page as 0xRRGGBB. Only the browser can decode its own screenshot. */
async function coloursOf(page: Page): Promise<number[]> {
  const png = (await page.screenshot({ animations: "disabled" })).toString("base64");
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
const drawn: number[][] = [];
for (const panel of plan.PANELS) {
  await page.setContent(`<!doctype html><style>${outputFiles[0]?.text}</style>${<HullSprite />}${panels[panel]}`);
  await page.evaluate(() => document.fonts.ready);
  drawn.push(await coloursOf(page));
}
await browser.close();

const { palette, indexOf } = paletteFor(drawn.flat());
const packed = (colours: number[]): string =>
  deflateSync(Buffer.from(colours.map((colour) => indexOf.get(colour) ?? 0)), { level: 9 }).toString("base64");
const sheet = { palette: Buffer.from(palette.flatMap(channels)).toString("base64"), panels: drawn.map(packed) };
await writeFile(join(ROOT, "src/web/previews/sheet.json"), `${JSON.stringify(sheet, null, 2)}\n`);
