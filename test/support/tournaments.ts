import { pathOf } from "./daily.ts";
import { FLEET, shipCells, WATER } from "./fleets.ts";
import { volley } from "./scenes.ts";
import type { Site } from "./site.ts";
import type { Visitor } from "./visitor.ts";

interface Place {
  visitor(): Visitor;
}

export async function enter(site: Place, path: string, name: string) {
  const player = site.visitor();
  await player.post(`${path}/join`, { name });
  return player;
}

/** A tournament that has not started, whose host does not play. */
export async function gather(site: Place, names: string[], fields: Record<string, string> = {}) {
  const host = site.visitor();
  const path = pathOf(await host.post("/tournaments", { name: "Class 7b", noTouch: "on", ...fields }));
  const players: Visitor[] = [];
  for (const name of names) players.push(await enter(site, path, name));
  return { host, path, players };
}

export async function underWay(site: Place, names: string[], fields: Record<string, string> = {}) {
  const scene = await gather(site, names, fields);
  await scene.host.post(`${scene.path}/start`);
  return scene;
}

/** The match that the tournament's page offers this player. */
export const matchOf = async (player: Visitor, path: string) =>
  (await player.request(path)).attribute("a[data-current]", "href");

/** Brings two who are paired to their battle, each with FLEET. */
export async function toBattle(site: Site, path: string, one: Visitor, other: Visitor) {
  const match = await matchOf(one, path);
  for (const player of [one, other]) await player.request(match);
  await site.clock.advance(1);
  for (const player of [one, other]) await player.post(`${match}/ready`, { layout: FLEET });
  return match;
}

/** `winner` fires at this many ship cells, and `loser` misses in between. */
export async function hit(match: string, winner: Visitor, loser: Visitor, hits = 17) {
  if ((await loser.request(match)).turn === "you") await loser.post(`${match}/shots`, { cell: WATER.at(-1) });
  await volley({ first: winner, second: loser, path: match }, shipCells().slice(0, hits), WATER.slice(0, hits - 1));
}

/** Each row of the standings, as its cells' text. */
export async function standingsAt(visitor: Visitor, path: string) {
  const { document } = await visitor.request(path);
  return [...document.querySelectorAll("#standings tbody tr")].map((row) =>
    [...row.children]
      .map((cell) => (cell.querySelector(".face + *") ?? cell).textContent.replace(/\p{Cf}/gu, "").trim())
      .join(" "),
  );
}
