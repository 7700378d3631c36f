import { sql } from "drizzle-orm";
import { type Db, LOCKS } from "../../platform/db/database.ts";
import { createSerial } from "../../platform/serial.ts";
import type { Matches, Writer } from "../matches/index.ts";

/** Runs work that seats players, in a transaction, with no other such work running in any process. */
export type WithLobbyLock = <Value>(work: (writer: Writer, tx: Db) => Promise<Value>) => Promise<Value>;

export function createLobbyLock(matches: Matches): WithLobbyLock {
  // The lock alone would be correct. The queue keeps waiting requests from using up the connection pool.
  const inTurn = createSerial();
  return (work) =>
    inTurn(async () => {
      await matches.presence.flush();
      return matches.transaction(async (writer, tx) => {
        await tx.execute(sql`select pg_advisory_xact_lock(${LOCKS.lobby})`);
        return work(writer, tx);
      });
    });
}
