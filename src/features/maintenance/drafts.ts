import { and, eq, exists, isNull } from "drizzle-orm";
import { players } from "../accounts/index.ts";
import { hiddenFleets } from "../hunts/index.ts";
import { isUnseen } from "./empty-guests.ts";
import { deleteWhere, type Sweep } from "./expired.ts";

/** Challenges that were never sent, by players who have been away for a month. One would keep an empty guest for ever. */
export const sweepDrafts: Sweep = (db, now) => {
  const away = db
    .select()
    .from(players)
    .where(and(eq(players.id, hiddenFleets.senderId), isUnseen(db, now)));
  return deleteWhere(db, hiddenFleets.id, and(isNull(hiddenFleets.hiddenAt), exists(away)));
};
