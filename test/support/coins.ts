import { players } from "../../src/features/accounts/tables.ts";
import type { Site } from "./site.ts";

export const DAY = 24 * 60 * 60;

/** Checks in every existing player once a day, for the given number of days. */
export async function checkInDaily(site: Site, days: number) {
  for (let day = 0; day < days; day++) {
    site.clock.skip(DAY);
    for (const account of await site.db.select().from(players)) await site.services().wallet.checkIn(account, "UTC");
  }
}
