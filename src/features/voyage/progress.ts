import { eq } from "drizzle-orm";
import { CAPTAIN_IDS, type CaptainId } from "../../bots/bot.ts";
import type { Db } from "../../platform/db/database.ts";
import { stars } from "./tables.ts";

const STARS = [0, 1, 2];

export interface Island {
  readonly captain: CaptainId;
  readonly open: boolean;
  /** Whether the player holds the star for the win, and the star for each goal. */
  readonly stars: readonly boolean[];
}

export interface Progress {
  readonly islands: readonly Island[];
  readonly stars: number;
  readonly mostStars: number;
  /** The first island that has not been won, or after that the first with a star left to earn. */
  readonly next: CaptainId;
}

/** A visitor with no account is at the start. */
export async function progressOf(db: Db, playerId: string | undefined): Promise<Progress> {
  const rows = playerId === undefined ? [] : await db.select().from(stars).where(eq(stars.playerId, playerId));
  const holds = (captain: CaptainId | undefined, star: number): boolean =>
    rows.some((row) => row.captain === captain && row.star === star);
  const islands = CAPTAIN_IDS.map((captain, at) => ({
    captain,
    open: at === 0 || holds(CAPTAIN_IDS[at - 1], 0),
    stars: STARS.map((star) => holds(captain, star)),
  }));
  const next = islands.find(({ stars: [won] }) => !won) ?? islands.find((island) => island.stars.includes(false));
  return { islands, stars: rows.length, mostStars: islands.length * STARS.length, next: next?.captain ?? "admiral" };
}
