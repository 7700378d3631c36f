import { eq } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { timeText } from "../../platform/time.ts";
import type { Account, DataRegistry } from "../accounts/index.ts";
import { isDaily, type OnlineMatch } from "../matches/index.ts";
import { cookieWarnings, dailySeats } from "./tables.ts";

/** Returns true once for each player: when, with no address linked, they first take a seat at a daily match. */
export type NeedsCookieWarning = (player: Account, online: OnlineMatch) => Promise<boolean>;

export function createCookieWarnings(db: Db, clock: Clock, accountData: DataRegistry): NeedsCookieWarning {
  accountData.register("daily-matches", {
    // The matches themselves are in the download already.
    tables: [dailySeats, cookieWarnings],
    async export(from, { id }) {
      const [row] = await from.select().from(cookieWarnings).where(eq(cookieWarnings.playerId, id));
      return { warnedOfCookieAt: row ? timeText(row.at) : null };
    },
  });

  return async ({ id: playerId, email }, { terms }) => {
    if (email !== null || !isDaily(terms)) return false;
    const stored = await db
      .insert(cookieWarnings)
      .values({ playerId, at: clock.now() })
      .onConflictDoNothing()
      .returning();
    return stored.length > 0;
  };
}
