import { isAmong } from "../../platform/db/columns.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Player } from "../accounts/index.ts";
import { START } from "./glicko.ts";
import { ratings } from "./tables.ts";

/** Reads these players' ratings, and returns a function that gives each. */
export async function ratingsOf(db: Db, playerIds: readonly string[]): Promise<(playerId: string) => number> {
  const rows = await db
    .select({ playerId: ratings.playerId, rating: ratings.rating })
    .from(ratings)
    .where(isAmong(ratings.playerId, playerIds));
  return (playerId) => rows.find((row) => row.playerId === playerId)?.rating ?? START.rating;
}

/** Returns the choice whose rating is nearest to this player's, however far that is. A tie goes to the first. */
export async function nearestTo<Choice extends { readonly player: Player }>(
  db: Db,
  { id }: Player,
  choices: readonly Choice[],
): Promise<Choice | undefined> {
  if (choices.length < 2) return choices[0];
  const ratingOf = await ratingsOf(db, [id, ...choices.map(({ player }) => player.id)]);
  const gap = ({ player }: Choice): number => Math.abs(ratingOf(player.id) - ratingOf(id));
  return choices.reduce((best, choice) => (gap(choice) < gap(best) ? choice : best));
}
