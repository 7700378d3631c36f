import { cellName } from "../../src/engine/board/cell.ts";
import { cellsOf } from "../../src/engine/board/ship.ts";
import { postShot } from "./scenes.ts";
import type { Site } from "./site.ts";
import type { Visitor } from "./visitor.ts";

export async function sail(player: Visitor, captain?: string) {
  return (await player.post("/voyage", { captain })).headers.get("Location") as string;
}

/** The cells of the bot's fleet, ship by ship. */
export async function botsCells(site: Site, path: string) {
  const { rules, seas } = (await site.stored(path)).match;
  return seas[1].fleet.flatMap((ship) => cellsOf(ship, rules.size)).map((cell) => cellName(cell, rules.size));
}

/** Fires at the cells in order, and lets the bot answer each. */
export async function fireAtBot(site: Site, player: Visitor, path: string, cells: string[]) {
  await site.clock.advance(0.75);
  for (const cell of cells) {
    await postShot(player, path, cell);
    await site.clock.advance(0.75);
  }
}

/** Beats a bot with no miss. */
export async function winFight(site: Site, player: Visitor, path: string) {
  await player.post(`${path}/ready`);
  await fireAtBot(site, player, path, await botsCells(site, path));
}
