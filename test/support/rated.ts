import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { players } from "../../src/features/accounts/tables.ts";
import { ratings } from "../../src/features/ratings/tables.ts";
import { FLEET, WATER } from "./fleets.ts";
import type { Site } from "./site.ts";
import type { Visitor } from "./visitor.ts";

export type Named = Visitor & { id: string; name: string };

export async function named(site: Site, name: string): Promise<Named> {
  const visitor = site.visitor();
  await visitor.post("/account/name", { name });
  const [{ id }] = await site.db.select().from(players).where(eq(players.name, name));
  return Object.assign(visitor, { id, name });
}

export const cast = (site: Site, ...names: string[]) => Promise.all(names.map((name) => named(site, name)));

export async function seatTogether(one: Visitor, other: Visitor) {
  await one.post("/quick");
  return (await other.post("/quick")).headers.get("Location") as string;
}

/** Starts the battle and fires `shots` misses, by turns. It skips the forms, which other tests cover. */
export async function exchange(site: Site, path: string, shots: number) {
  const { id, seatStates } = await site.stored(path);
  const ids = seatStates.map((seatState) => (seatState.occupant as { id: string }).id);
  const play = async (seat: number, command) => {
    const change = await site.services().matches.play(id, { ...command, playerId: ids[seat] });
    expect(change.refusal).toBeUndefined();
    return change.after;
  };
  for (const seat of [0, 1]) await play(seat, { type: "set-fleet", text: FLEET });
  await play(0, { type: "ready" });
  let online = await play(1, { type: "ready" });
  for (let shot = 0; shot < shots; shot++)
    online = await play(online.match.turn, { type: "fire", cell: WATER[shot >> 1] });
}

export const leave = (player: Visitor, path: string) => player.post(`${path}/leave`, { confirmed: "1" });

/** Plays a quick match that the loser leaves after `shots` shots in all. */
export async function beat(site: Site, winner: Visitor, loser: Visitor, shots = 20) {
  const path = await seatTogether(winner, loser);
  if (shots > 0) await exchange(site, path, shots);
  await leave(loser, path);
  return path;
}

export const ratingOf = async (player: Visitor) =>
  Number((await player.open("/account")).attribute("[data-rating]", "data-rating"));

/** Stores a rating for the player. By default it only just counts as settled. */
export async function rate(site: Site, { id }: { id: string }, past: Partial<typeof ratings.$inferInsert>) {
  const settled = { rating: 1500, deviation: 109.9, volatility: 0.06, matches: 12, opponents: 10 };
  await site.db.insert(ratings).values({ playerId: id, ...settled, ratedAt: site.clock.now(), ...past });
}
