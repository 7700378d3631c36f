import { and, eq, isNull, sql } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { viewerOf } from "./model/online-match.ts";
import { runningOf } from "./store/running.ts";
import { matches, seats } from "./store/tables.ts";
import type { Writer } from "./store/write-path.ts";

/** Has a suspended player leave their matches, and takes back the rematch offers that could seat them again. */
export async function eject(writer: Writer, tx: Db, playerId: string): Promise<void> {
  for (const { id } of await runningOf(tx, playerId)) {
    const change = await writer.play(id, { type: "eject", playerId });
    const seat = change && !change.refusal ? viewerOf(change.after, playerId) : "spectator";
    if (seat !== "spectator") await writer.play(id, { type: "flag", seat, flags: { suspended: true } });
  }
  const offers = await tx
    .select({ id: matches.id })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(
      and(eq(seats.playerId, playerId), isNull(matches.nextId), sql`flags->(seat::int)->>'offersRematch' = 'true'`),
    );
  for (const { id } of offers) await writer.play(id, { type: "withdraw-offer", playerId });
}
