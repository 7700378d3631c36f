import { and, eq, lte, sql } from "drizzle-orm";
import { isAmong } from "../../platform/db/columns.ts";
import type { Db } from "../../platform/db/database.ts";
import { players, publicName } from "../accounts/index.ts";
import type { HiddenFleet } from "./fleets.ts";
import { hunts, shotCount } from "./tables.ts";

/** A challenge's results, without the sender's own try. */
export interface ChallengeScores {
  readonly id: string;
  readonly sentAt: number;
  readonly par: number | null;
  /** How many have sunk the fleet. */
  readonly finished: number;
  /** The best few, fewest shots first. */
  readonly best: readonly { readonly name: string; readonly shots: number; readonly own: boolean }[];
}

export async function challengeScores(
  db: Db,
  fleets: readonly HiddenFleet[],
  most: number,
  playerId?: string,
): Promise<ChallengeScores[]> {
  const rows = await bestHunts(db, fleets, most);
  return fleets.map(({ id, hiddenAt, par }) => {
    const own = rows.filter(({ fleetId }) => fleetId === id);
    const best = own.map((row) => ({ name: row.name, shots: row.shots, own: row.playerId === playerId }));
    return { id, sentAt: hiddenAt ?? 0, par, finished: own[0]?.finished ?? 0, best };
  });
}

interface BestHunt {
  readonly fleetId: string;
  readonly playerId: string;
  readonly name: string;
  readonly shots: number;
  readonly finished: number;
}

/** Returns up to `most` finished hunts of each fleet, fewest shots first. A tie goes to the earlier finish. */
function bestHunts(db: Db, fleets: readonly HiddenFleet[], most: number): Promise<BestHunt[]> {
  const ids = fleets.map(({ id }) => id);
  const ranked = db
    .select({
      fleetId: hunts.fleetId,
      playerId: hunts.playerId,
      shots: sql<number>`${shotCount}`.as("shots"),
      finished: sql<number>`(count(*) over (partition by ${hunts.fleetId}))::int`.as("finished"),
      place: sql`row_number() over (partition by ${hunts.fleetId} order by ${shotCount}, ${hunts.lastShotAt})`.as(
        "place",
      ),
    })
    .from(hunts)
    .where(and(isAmong(hunts.fleetId, ids), hunts.over, hunts.counts))
    .as("ranked");
  const { fleetId, playerId, shots, finished, place } = ranked;
  return db
    .select({ fleetId, playerId, name: publicName, shots, finished })
    .from(ranked)
    .innerJoin(players, eq(players.id, playerId))
    .where(lte(place, most))
    .orderBy(place);
}
