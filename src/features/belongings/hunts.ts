import { and, eq, isNotNull } from "drizzle-orm";
import { cellName } from "../../engine/cell.ts";
import { replayHunt } from "../../engine/hunt.ts";
import type { Db } from "../../platform/database.ts";
import { timeText } from "../../platform/time.ts";
import { isDay } from "../hunts/days.ts";
import { hiddenFrom } from "../hunts/fleets.ts";
import { hiddenFleets, hunts } from "../hunts/tables.ts";

export interface HuntTally {
  readonly hunts: number;
  readonly challenges: number;
}

export async function tallyHunts(db: Db, playerId: string): Promise<HuntTally> {
  return {
    hunts: await db.$count(hunts, eq(hunts.playerId, playerId)),
    challenges: await db.$count(
      hiddenFleets,
      and(eq(hiddenFleets.senderId, playerId), isNotNull(hiddenFleets.hiddenAt)),
    ),
  };
}

/** A hunt's fleet is left out until that hunt is over. */
export async function writtenHunts(db: Db, playerId: string): Promise<Record<keyof HuntTally, object[]>> {
  const played = await db
    .select({ hunt: hunts, hidden: hiddenFleets })
    .from(hunts)
    .innerJoin(hiddenFleets, eq(hiddenFleets.id, hunts.fleetId))
    .where(eq(hunts.playerId, playerId))
    .orderBy(hunts.startedAt);
  const sent = await db
    .select()
    .from(hiddenFleets)
    .where(eq(hiddenFleets.senderId, playerId))
    .orderBy(hiddenFleets.hiddenAt);
  return {
    hunts: played.map(({ hunt: { cells, counts, over, startedAt, aim, luck }, hidden }) => {
      const { id, rules, fleet } = hiddenFrom(hidden);
      return {
        [isDay(id) ? "day" : "challenge"]: id,
        startedAt: timeText(startedAt),
        rules,
        counts,
        over,
        aim,
        luck,
        fleet: over ? hidden.fleet : null,
        shots: replayHunt(rules, fleet, cells).shots.map(({ cell, outcome }) => ({
          cell: cellName(cell, rules.size),
          outcome,
        })),
      };
    }),
    challenges: sent.map(({ id, rules, fleet, hiddenAt }) => ({
      id,
      sentAt: hiddenAt && timeText(hiddenAt),
      rules,
      fleet,
    })),
  };
}
