import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright";
import { buildIfChanged, ROOT } from "./bundle.ts";
import { CHROMIUM_FLAGS, findChromium } from "./tools.ts";

// Plays part of a real match between a desktop and a phone, for the pictures in the README.

const DESKTOP = { fleet: "B2-F2 I3-I6 B5-B7 E9-G9 E5-F5", shots: "H3 C2 C3 D2 E2 B2 G6 C7 I8 F9 E5 E6" };
const PHONE = { fleet: "J1-J5 E5-E8 B2-D2 A8-A10 I10-J10", shots: "H1 A4 E5 E6 F5 D7 H8 C9 J10 A10 J1 I4" };

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();

async function place(page: Page, fleet: string): Promise<void> {
  await page.locator("#fleet").fill(fleet);
  await press(page, "Set fleet");
  await press(page, "Ready");
}

async function fireAll(page: Page, shots: string): Promise<void> {
  for (const cell of shots.split(" ")) {
    await page.locator("[data-turn=you]").waitFor();
    await page.locator(`#enemy-${cell}`).click();
    await page.locator(`#enemy-${cell}[data-last]`).waitFor();
  }
}

await buildIfChanged();
const data = await mkdtemp(join(tmpdir(), "flotilla-"));
const server = spawn(process.execPath, [join(ROOT, "dist/main.js")], { cwd: data, env: { PORT: "0" } });
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
try {
  const url = /http:\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const desktop = await browser.newPage({ viewport: { width: 1180, height: 830 } });
  const phone = await browser.newPage({ viewport: { width: 390, height: 830 }, colorScheme: "dark" });
  for (const page of [desktop, phone]) {
    await page.goto(url);
    await press(page, "Quick match");
    await page.locator("#status").waitFor();
  }
  await Promise.all([place(desktop, DESKTOP.fleet), place(phone, PHONE.fleet)]);
  await Promise.all([fireAll(desktop, DESKTOP.shots), fireAll(phone, PHONE.shots)]);
  await desktop.locator("#own-I4[data-last]").waitFor();
  await desktop.locator("#enemy-E7").hover();
  await phone.mouse.move(0, 0);
  await desktop.screenshot({ path: join(ROOT, "docs/images/match-desktop.png"), animations: "disabled" });
  await phone.screenshot({ path: join(ROOT, "docs/images/match-phone.png"), animations: "disabled" });
} finally {
  await browser.close();
  server.kill();
  await once(server, "exit");
  await rm(data, { recursive: true });
}
