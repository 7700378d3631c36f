import { and, eq } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { comesAfter, inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { mutes, remarks } from "./tables.ts";

export function registerTalkData(accountData: DataRegistry): void {
  accountData.register("talk", {
    tables: [remarks, mutes],
    export: async (db, { id }) => ({ tableTalk: await talkOf(db, id) }),
  });
}

/** Whether a player has muted table talk, and the last thing that they said in each match. */
async function talkOf(db: Db, playerId: string): Promise<object> {
  return { muted: (await db.$count(mutes, eq(mutes.playerId, playerId))) > 0, said: remarksOf(db, playerId) };
}

async function* remarksOf(db: Db, playerId: string): AsyncIterable<object> {
  const rows = inPages<typeof remarks.$inferSelect>((last) =>
    db
      .select()
      .from(remarks)
      .where(
        and(
          eq(remarks.playerId, playerId),
          last && comesAfter([remarks.saidAt, last.saidAt], [remarks.matchId, last.matchId]),
        ),
      )
      .orderBy(remarks.saidAt, remarks.matchId)
      .limit(PAGE_ROWS),
  );
  for await (const { matchId, phrase, saidAt } of rows) yield { match: matchId, phrase, at: timeText(saidAt) };
}
