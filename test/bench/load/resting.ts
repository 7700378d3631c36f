import { sql } from "drizzle-orm";
import { USUAL_TERMS, withoutClocks } from "../../../src/features/matches/index.ts";
import type { Db } from "../../../src/platform/db/database.ts";
import { storeFinished } from "./finished.ts";

/** Stores battles against a bot that have no clocks, each waiting for its player's sixth shot. */
export async function storeResting(db: Db, count: number): Promise<void> {
  await storeFinished(db, { count, shots: 10, name: "resting" }, true);
  const isResting = sql`id in (select left(md5('resting' || n), 22) from generate_series(1, ${count}::int) n)`;
  const terms = JSON.stringify(withoutClocks(USUAL_TERMS.bot));
  await db.execute(sql`
    with resting as (
      update matches set kind = 'bot', terms = ${terms}::text::jsonb, phase = 'battle', winner = null, reason = null,
        ended_at = null
      where ${isResting} returning id
    )
    update seats set player_id = null, bot = 'beginner' where seat = 1 and match_id in (select id from resting)`);
  await db.execute(sql`vacuum analyze`);
  await db.execute(sql`checkpoint`);
}
