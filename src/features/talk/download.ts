import { eq } from "drizzle-orm";
import type { Db } from "../../platform/database.ts";
import { timeText } from "../../platform/time.ts";
import { mutes, remarks } from "./tables.ts";

/** Whether a player has muted table talk, and the last thing that they said in each match. */
export async function talkData(db: Db, playerId: string): Promise<object> {
  const said = await db
    .select({ match: remarks.matchId, phrase: remarks.phrase, at: remarks.saidAt })
    .from(remarks)
    .where(eq(remarks.playerId, playerId))
    .orderBy(remarks.saidAt);
  return {
    muted: (await db.$count(mutes, eq(mutes.playerId, playerId))) > 0,
    said: said.map((remark) => ({ ...remark, at: timeText(remark.at) })),
  };
}
