import { and, eq, isNotNull, sql } from "drizzle-orm";
import { isAmong } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import { playerColumns } from "../../accounts/index.ts";
import { seats } from "./tables.ts";

/** The columns of a `Player` who is joined to their seat, with the name that they go by there. */
export const seatedPlayerColumns = {
  ...playerColumns,
  name: sql<string>`coalesce(${seats.alias}, ${playerColumns.name})`,
};

/** Like a change to an account's name, this makes no new version of a match. Publish `PLAYER_CHANGED` afterwards. */
export async function changeAlias(tx: Db, playerId: string, matchIds: readonly string[], alias: string): Promise<void> {
  await tx
    .update(seats)
    .set({ alias })
    .where(and(eq(seats.playerId, playerId), isAmong(seats.matchId, matchIds)));
}

export async function eraseAliases(tx: Db, playerId: string): Promise<void> {
  await tx
    .update(seats)
    .set({ alias: null })
    .where(and(eq(seats.playerId, playerId), isNotNull(seats.alias)));
}
