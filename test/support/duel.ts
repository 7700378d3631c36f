import type { BrowserContextOptions, Page } from "playwright";
import { DESKTOP, type OpenPage } from "./browser.ts";
import { FLEET, WATER } from "./fleets.ts";
import type { Visitor } from "./visitor.ts";

// Each scene is set up by posting forms, and the browser opens only the last page. That saves the suite minutes.

interface Place {
  url: string;
  visitor(): Visitor;
}

async function seated(site: Place) {
  const [rival, player] = [site.visitor(), site.visitor()];
  await rival.post("/quick");
  const path = (await player.post("/quick")).headers.get("Location") as string;
  return { rival, player, path };
}

export async function openAs(player: Visitor, openPage: OpenPage, address: string, options = DESKTOP) {
  const cookie = {
    domain: "127.0.0.1",
    path: "/",
    expires: -1,
    httpOnly: true,
    secure: false,
    sameSite: "Lax" as const,
  };
  const cookies = [...player.cookies].map(([name, value]) => ({ ...cookie, name, value }));
  const page = await openPage(address, { ...options, storageState: { cookies, origins: [] } });
  await untilLive(page);
  return page;
}

/** The browser's player as a visitor who only posts forms, on the same page. */
export async function visitorOf(site: Place, page: Page) {
  const visitor = site.visitor();
  for (const { name, value } of await page.context().cookies()) visitor.cookies.set(name, value);
  await visitor.open(new URL(page.url()).pathname);
  return visitor;
}

/** Waits until the page's stream is open. */
export const untilLive = (page: Page) => page.waitForFunction(() => document.querySelector("#stream")?._htmx?.sse);

/** Starts placing, with one player in a browser, who has FLEET, and an opponent who only posts forms. */
export async function placingInBrowser(
  site: Place,
  openPage: OpenPage,
  options?: BrowserContextOptions,
  url = site.url,
) {
  const { rival, player, path } = await seated(site);
  for (const each of [rival, player]) await each.post(`${path}/fleet`, { fleet: FLEET });
  return { page: await openAs(player, openPage, url + path, options), rival, path };
}

/** The same two in battle, with the browser's player to fire. */
export async function battleInBrowser(
  site: Place,
  openPage: OpenPage,
  options?: BrowserContextOptions,
  url = site.url,
) {
  const { rival, player, path } = await seated(site);
  for (const each of [rival, player]) await each.post(`${path}/ready`, { layout: FLEET });
  const rivalFires = (cell: string) => rival.post(`${path}/shots`, { cell });
  if ((await rival.open(path)).turn === "you") await rivalFires(WATER[0]);
  return { page: await openAs(player, openPage, url + path, options), rival, path, rivalFires };
}
