import { and, eq, isNull, notExists } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { errorCode } from "../../platform/errors.ts";
import type { Account } from "./player.ts";
import { accountColumns, hasProfileKey, players, sessions } from "./tables.ts";

const UNIQUE_VIOLATION = "23505";

export interface Accounts {
  /** The name must have passed the name filter. */
  rename(playerId: string, name: string): Promise<void>;
  /** The zone must come from `knownZone`. */
  setZone(playerId: string, zone: string): Promise<void>;
  withId(playerId: string): Promise<Account | undefined>;
  /** Finds a player by the key in their profile's address. */
  withKey(key: string): Promise<Account | undefined>;
  withAddress(address: string): Promise<Account | undefined>;
  /** Returns false if another account has the address. Pass null to remove the player's address. */
  setAddress(playerId: string, address: string | null): Promise<boolean>;
}

export function createAccounts(db: Db): Accounts {
  return {
    rename: async (playerId, name) =>
      void (await db.update(players).set({ name, mask: null }).where(eq(players.id, playerId))),
    setZone: async (playerId, zone) => void (await db.update(players).set({ zone }).where(eq(players.id, playerId))),
    withId: async (playerId) => (await db.select(accountColumns).from(players).where(eq(players.id, playerId)))[0],
    withKey: async (key) => (await db.select(accountColumns).from(players).where(hasProfileKey(key)))[0],
    withAddress: async (address) =>
      (await db.select(accountColumns).from(players).where(eq(players.email, address)))[0],
    async setAddress(playerId, email) {
      try {
        await db.update(players).set({ email }).where(eq(players.id, playerId));
        return true;
      } catch (error) {
        if (errorCode(error) === UNIQUE_VIOLATION) return false;
        throw error;
      }
    },
  };
}

/** The player's bots, the oldest first. */
export function botsOf(db: Db, ownerId: string): Promise<Account[]> {
  return db
    .select(accountColumns)
    .from(players)
    .where(eq(players.ownerId, ownerId))
    .orderBy(players.createdAt, players.name);
}

/** Whether nobody can sign in as this player again, as after a guest with no address has signed out. */
export async function isLockedOut(db: Db, playerId: string): Promise<boolean> {
  const signedIn = db.select().from(sessions).where(eq(sessions.playerId, playerId));
  const hasNoWayIn = and(isNull(players.email), isNull(players.ownerId), notExists(signedIn));
  return (await db.$count(players, and(eq(players.id, playerId), hasNoWayIn))) > 0;
}

/** Locks the player's row until the transaction ends. With "update", no new row can refer to them meanwhile either. */
export async function lockPlayer(tx: Db, playerId: string, strength: "update" | "no key update"): Promise<void> {
  await tx.select({ id: players.id }).from(players).where(eq(players.id, playerId)).for(strength);
}

export async function deletePlayer(tx: Db, playerId: string): Promise<void> {
  await tx.delete(players).where(eq(players.id, playerId));
}
