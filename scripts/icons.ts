import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright";
import { ROOT } from "./bundle.ts";
import { CHROMIUM_FLAGS, findChromium } from "./tools.ts";

// Draws the installed app's icons from icon.svg. The margin lets a system cut them to any shape.

const svg = await readFile(join(ROOT, "public/icon.svg"), "utf8");
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin:0;padding:12%;background:#0f3556;font-size:0">${svg}`);
  await page.screenshot({ path: join(ROOT, `public/icon-${side}.png`) });
}
await browser.close();
