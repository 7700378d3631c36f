import { expect } from "vitest";
import { FLEET, SKIRMISH_FLEET, SKIRMISH_WATER, shipCells, WATER } from "./fleets.ts";
import type { Visitor } from "./visitor.ts";

interface Place {
  visitor(): Visitor;
}

export async function atHome(site: Place) {
  const visitor = site.visitor();
  await visitor.open("/");
  return visitor;
}

export async function openRoom(site: Place, switches: Record<string, string | undefined> = {}) {
  const host = await atHome(site);
  const page = await host.press("Create room", switches);
  return { host, path: page.path, link: page.attribute("#invitation", "href") as string };
}

export async function joinRoom(site: Place, link: string) {
  const guest = site.visitor();
  await guest.open(link);
  await guest.press("Join");
  return guest;
}

async function seated(site: Place) {
  const [one, other] = [site.visitor(), site.visitor()];
  await one.post("/quick");
  return { one, other, path: (await other.post("/quick")).headers.get("Location") as string };
}

/** Two strangers, just seated by Quick match. */
export async function placing(site: Place) {
  const { one, other, path } = await seated(site);
  for (const player of [other, one]) await player.open(path);
  return { one, other, path };
}

async function readyAt(path: string, one: Visitor, other: Visitor) {
  for (const player of [one, other]) expect((await player.post(`${path}/ready`, { layout: FLEET })).status).toBe(303);
  for (const player of [other, one]) await player.open(path);
  return one.page.turn === "you" ? { first: one, second: other, path } : { first: other, second: one, path };
}

/** Both players are ready with FLEET. `first` is the one who fires first. */
export async function beginBattle(one: Visitor, other: Visitor) {
  return readyAt((await one.reload()).path, one, other);
}

export async function battle(site: Place) {
  const { one, other, path } = await seated(site);
  return readyAt(path, one, other);
}

export async function fire(player: Visitor, cell: string) {
  await player.reload();
  const page = await player.press(cell);
  // A refusal has another status. Reading the page is left to the caller, since parsing it costs more than the shot.
  expect(page.status).toBe(200);
  return page;
}

/** `first` sinks everything while `second` misses. */
export async function playOut(first: Visitor, second: Visitor) {
  const { path } = await first.reload();
  const cells = shipCells();
  await volley({ first, second, path }, cells, WATER.slice(1, cells.length));
  for (const player of [first, second]) await player.reload();
}

/** A page in the harbour has the name in its masthead, and a page at sea on the player's own plate. */
export const nameOf = ({ page }: Visitor) => page.text("#account-pill .label, #own-note .owner b") as string;

/** Posts a shot as htmx does, which spares the server the query for the session. */
export const postShot = (player: Visitor, path: string, cell: string) =>
  player.post(`${path}/shots`, { cell }, { "HX-Request": "true" });

/** The two fire these cells in turn, `first` first, with no page loaded between. */
export async function volley(
  scene: { first: Visitor; second: Visitor; path: string },
  firsts: string[],
  seconds: string[],
) {
  const shoot = async (player: Visitor, cell: string | undefined) =>
    cell && expect((await postShot(player, scene.path, cell)).status).toBe(200);
  for (const [index, cell] of firsts.entries()) {
    await shoot(scene.first, cell);
    await shoot(scene.second, seconds[index]);
  }
}

/** Opens a room with these options and starts its battle. Except in a duel, both players place `fleet`. */
export async function roomBattle(site: Place, options: Record<string, string>, fleet = FLEET) {
  const { host, path, link } = await openRoom(site, options);
  const guest = await joinRoom(site, link);
  for (const player of options.variant === "fair-duel" ? [] : [host, guest])
    await player.post(`${path}/ready`, { layout: fleet });
  await guest.reload();
  const hostIsFirst = (await host.reload()).turn === "you";
  const [first, second] = hostIsFirst ? [host, guest] : [guest, host];
  return { first, second, path, firstSeat: hostIsFirst ? 0 : 1 };
}

/** A skirmish in which both sides have missed this often, and `first` is to fire. */
export async function skirmish(site: Place, missed: number, options: Record<string, string> = {}) {
  const scene = await roomBattle(site, { variant: "skirmish", ...options }, SKIRMISH_FLEET);
  const misses = SKIRMISH_WATER.slice(0, missed);
  await volley(scene, misses, misses);
  const use = (weapon: string, cell: string, more = {}) =>
    scene.first.post(`${scene.path}/shots`, { weapon, cell, ...more });
  const water = SKIRMISH_WATER.slice(missed).values();
  return { ...scene, use, secondMisses: () => scene.second.post(`${scene.path}/shots`, { cell: water.next().value }) };
}
