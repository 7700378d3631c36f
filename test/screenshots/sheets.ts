import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright";
import { ROOT } from "../../scripts/bundle.ts";

const FOLDER = join(ROOT, "screenshots");
const SHEET_WIDTH = 2000;

export interface Picture {
  name: string;
  png: Uint8Array;
}

/** Lays the pictures out with their names, and saves them as sheets of `across` by `down`. */
export async function saveSheets(page: Page, title: string, pictures: Picture[], across: number, down: number) {
  await mkdir(FOLDER, { recursive: true });
  await page.goto("about:blank");
  await page.setViewportSize({ width: SHEET_WIDTH, height: 100 });
  for (let from = 0, sheet = 1; from < pictures.length; from += across * down, sheet++) {
    const figures = pictures.slice(from, from + across * down).map(({ name, png }) => {
      const source = `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
      return `<div>${name}<img src="${source}" style="display:block;width:100%"></div>`;
    });
    const style = `display:grid;grid-template-columns:repeat(${across},1fr);gap:8px;background:#555;color:#fff`;
    await page.setContent(`<body style="${style};font:14px sans-serif">${figures.join("")}`);
    await writeFile(join(FOLDER, `${title}-${sheet}.png`), await page.screenshot({ fullPage: true }));
  }
}
