import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright";
import { ROOT } from "./bundle.ts";
import { CHROMIUM_FLAGS, findChromium } from "./tools.ts";

// Draws the installed app's icons from icon.svg. A system may cut them to any shape that holds a circle 80% as wide,
// so the tile's corners are not rounded, and the view is widened until the boat and its flag fit in that circle.
// The sky and the sea are drawn past the tile's edges for this.

const tile = await readFile(join(ROOT, "public/icon.svg"), "utf8");
const svg = tile.replace('viewBox="0 0 32 32"', 'viewBox="-5 -6 42 42"').replace(' clip-path="url(#tile)"', "");
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin:0;font-size:0">${svg}`);
  await page.screenshot({ path: join(ROOT, `public/icon-${side}.png`) });
}
await browser.close();
