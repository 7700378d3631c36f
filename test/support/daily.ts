import { FLEET } from "./fleets.ts";
import { cast, type Named } from "./rated.ts";
import type { Site } from "./site.ts";
import type { Visitor } from "./visitor.ts";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** Lets a long time pass while a server is running, and then lets it act on what has fallen due. */
export async function wait(site: Site, seconds: number) {
  await site.idle(seconds);
  await site.clock.advance(1);
}

export const pathOf = (answer: { headers: Headers }) => (answer.headers.get("Location") as string).split("?")[0];

export async function dailyRoom(site: Site, host: Visitor, options = {}) {
  const path = pathOf(await host.post("/rooms", { clocks: "daily", noTouch: "on", ...options }));
  return { path, link: `/r/${(await site.stored(path)).code}` };
}

/** Ida and Bo in a daily battle, each with FLEET, and in the order in which they fire. */
export async function dailyBattle(site: Site, options = {}, fleet = FLEET) {
  const pair = await cast(site, "Ida", "Bo");
  const { path, link } = await dailyRoom(site, pair[0], options);
  await pair[1].post(`${link}/join`);
  for (const player of pair) await player.post(`${path}/ready`, { layout: fleet });
  const [first, second] = ((await site.stored(path)).match.turn === 0 ? pair : pair.toReversed()) as Named[];
  return { first, second, path };
}

/** What the home page's inbox says, item by item. */
export async function inboxOf(player: Visitor) {
  const { document } = await player.open("/inbox");
  return [...document.querySelectorAll("#inbox p a")].map((link) => link.textContent.replace(/\p{Cf}/gu, ""));
}
