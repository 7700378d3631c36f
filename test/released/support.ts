// The tests in this folder hold what has been released, written out by hand. Add to them, and never take away.
import { expect } from "vitest";
import type { Page, Visitor } from "../support/visitor.ts";

export const FLEET = "A1-A5 C1-F1 H3-H5 C7-E7 J9-J10";
export const HULLS = "A1 A2 A3 A4 A5 C1 D1 E1 F1 H3 H4 H5 C7 D7 E7 J9 J10".split(" ");
export const HTMX = { "HX-Request": "true" };
export const DAY_SECONDS = 86_400;

interface Place {
  visitor(): Visitor;
}

/** The path that a 303 leads to. */
export function target(page: Page) {
  expect(page.status).toBe(303);
  return new URL(page.headers.get("Location"), "http://site").pathname;
}

export const all = (page: Page, selector: string) => [...page.document.querySelectorAll(selector)];
export const has = (page: Page, selector: string) => all(page, selector).length > 0;
export const statusOf = (page: Page, name: string) => page.attribute("[data-phase]", `data-${name}`);
export const stateOf = (page: Page, sea: string, cell: string) =>
  page.attribute(`[data-sea=${sea}] [data-cell=${cell}]`, "data-state");
export const layoutOf = (page: Page) => page.attribute("input[name=fleet]", "value");
export const nameOf = async (player: Visitor) => (await player.open("/account")).attribute("[name=name]", "value");

export async function named(site: Place, name: string) {
  const player = site.visitor();
  target(await player.post("/account/name", { name }));
  return player;
}

export async function room(site: Place, fields: Record<string, string> = { noTouch: "on" }) {
  const host = await named(site, "Host");
  const path = target(await host.post("/rooms", fields));
  const link = (await host.open(path)).attribute("a[href*='/r/']", "href");
  return { host, path, code: link.split("/r/")[1] };
}

export async function placing(site: Place, fields?: Record<string, string>) {
  const { host, path, code } = await room(site, fields);
  const guest = await named(site, "Guest");
  await guest.post(`/r/${code}/join`);
  for (const player of [guest, host]) await player.open(path);
  return { host, guest, path, code };
}

export async function begin(one: Visitor, other: Visitor, path: string, fleet = FLEET) {
  for (const player of [one, other]) {
    await player.post(`${path}/fleet`, { fleet });
    await player.post(`${path}/ready`);
  }
  const [first, second] = statusOf(await one.open(path), "turn") === "you" ? [one, other] : [other, one];
  return { first, second };
}

export async function battle(site: Place, fields?: Record<string, string>, fleet = FLEET) {
  const seated = await placing(site, fields);
  return { ...seated, ...(await begin(seated.host, seated.guest, seated.path, fleet)) };
}

/** Three shots, and `second` leaves: `first` sinks J9-J10, and `second` misses at E5. */
export async function finished(site: Place, fields?: Record<string, string>) {
  const scene = await battle(site, fields);
  const { first, second, path } = scene;
  await first.post(`${path}/shots`, { cell: "J9" });
  await second.post(`${path}/shots`, { cell: "E5" });
  await first.post(`${path}/shots`, { cell: "J10" });
  await second.post(`${path}/leave`, { confirmed: "1" });
  return scene;
}
