import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { dayOf, startOf } from "../../src/features/hunts/days.ts";
import { hiddenFleets } from "../../src/features/hunts/tables.ts";
import { FLEET, NO_TOUCH, shipCells } from "./fleets.ts";
import type { Site } from "./site.ts";
import type { Visitor } from "./visitor.ts";

export const DAY_SECONDS = 86_400;

const todayAt = (site: Site) => dayOf(site.clock.now());

/** Moves on to noon of the next UTC day, so that no test depends on when it is run. Gives that day. */
export async function nextNoon(site: Site) {
  await site.idle((startOf(todayAt(site)) - site.clock.now()) / 1000 + 1.5 * DAY_SECONDS);
  return todayAt(site);
}

/** Stores a known fleet for the day, in place of the random one. */
export const hideForDay = (site: Site, day: string, fleet = FLEET) =>
  site.db.insert(hiddenFleets).values({ id: day, rules: NO_TOUCH, fleet, hiddenAt: site.clock.now() });

export const storedFleet = async (site: Site, id: string) =>
  (await site.db.select().from(hiddenFleets).where(eq(hiddenFleets.id, id)))[0];

export const untilPar = (site: Site, id: string) =>
  expect.poll(async () => (await storedFleet(site, id)).par).toBeGreaterThanOrEqual(17);

/** Fires at the cells, by default those of FLEET, with no page loaded between. */
export async function fireAll(hunter: Visitor, action: string, cells = shipCells(), day?: string) {
  for (const cell of cells) expect((await hunter.post(action, { cell, day })).status).toBe(303);
}

export async function sendChallenge(sender: Visitor, fleet = FLEET) {
  const path = (await sender.post("/challenges")).headers.get("Location") as string;
  await sender.post(`${path}/fleet`, { fleet });
  await sender.post(`${path}/ready`);
  return path;
}
