import type { History } from "../../../bots/admiral/history.ts";
import { styleOf } from "../../../bots/online.ts";
import type { Db } from "../../../platform/db/database.ts";
import type { Occupant } from "../model/online-match.ts";

/** Reads the finished matches that the Admiral may learn a player's habits from. */
export type HistoryReader = (db: Db, playerId: string) => Promise<History>;

/** The host's history if their opponent is a bot that learns, and otherwise none. */
export async function historyFor(
  read: HistoryReader,
  db: Db,
  host: Occupant | undefined,
  opponent: Occupant | undefined,
): Promise<History> {
  const learns = opponent?.kind === "bot" && styleOf(opponent.level).fires === "admiral";
  return learns && host?.kind === "player" ? read(db, host.id) : [];
}
