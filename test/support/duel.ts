import type { BrowserContextOptions } from "playwright";
import { button, type OpenPage, seePhase, status, typeFleet } from "./browser.ts";
import { FLEET, WATER } from "./fleets.ts";
import { atHome } from "./scenes.ts";
import type { Site } from "./site.ts";

/** One player in a browser, placing FLEET, against one who needs none. */
export async function placingInBrowser(
  site: Site,
  openPage: OpenPage,
  options?: BrowserContextOptions,
  url = site.url,
) {
  const rival = await atHome(site);
  const { path } = await rival.press("Quick match");
  const page = await openPage(url, options);
  await button(page, "Quick match").click();
  await typeFleet(page);
  return { page, rival, path };
}

/** The same two in battle, with the browser's player to fire. */
export async function battleInBrowser(...scene: Parameters<typeof placingInBrowser>) {
  const { page, rival, path } = await placingInBrowser(...scene);
  await rival.post(`${path}/fleet`, { fleet: FLEET });
  await rival.post(`${path}/ready`);
  await button(page, "Ready").click();
  await seePhase(page, "battle");
  const rivalFires = (cell: string) => rival.post(`${path}/shots`, { cell });
  if ((await status(page).getAttribute("data-turn")) === "them") await rivalFires(WATER[0]);
  await page.locator("[data-turn=you]").waitFor();
  return { page, rival, path, rivalFires };
}
