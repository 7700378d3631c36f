import { and, eq, gt } from "drizzle-orm";
import type { Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { hashOf, newToken } from "../../platform/tokens.ts";
import { type GivenNames, guestName } from "./names.ts";
import type { Account } from "./player.ts";
import { accountColumns, players, sessions } from "./tables.ts";

const DOUBLE_CLICK_MS = 10_000;

export interface Guests {
  /**
   * Makes a guest, with a name in that language. Neither half of a newcomer's double click has a cookie, so it would
   * make two guests, who might then be paired. The form therefore carries a random ticket, and for a few seconds the
   * same ticket returns the same guest.
   */
  create(ticket?: string, language?: string): Promise<Account>;
  /** The guest who was made a moment ago and given the session with this hash. */
  justSignedIn(sessionHash: string): Promise<Account | undefined>;
}

export function createGuests(db: Db, clock: Clock, random: Random, names: GivenNames): Guests {
  async function create(ticket?: string, language?: string): Promise<Account> {
    const hash = ticket === undefined ? null : hashOf(ticket);
    const [made] = await db
      .insert(players)
      .values({ id: newToken(), name: guestName(names.in(language), random), ticket: hash, createdAt: clock.now() })
      .onConflictDoNothing()
      .returning(accountColumns);
    return made ?? (hash === null ? undefined : await justMadeWith(hash)) ?? create(undefined, language);
  }

  async function justMadeWith(hash: string): Promise<Account | undefined> {
    const [found] = await db
      .select(accountColumns)
      .from(players)
      .where(and(eq(players.ticket, hash), gt(players.createdAt, clock.now() - DOUBLE_CLICK_MS)));
    return found;
  }

  async function justSignedIn(sessionHash: string): Promise<Account | undefined> {
    if (!/^[\w-]+$/.test(sessionHash)) return undefined;
    const [found] = await db
      .select(accountColumns)
      .from(players)
      .innerJoin(sessions, eq(sessions.playerId, players.id))
      .where(and(eq(sessions.id, sessionHash), gt(players.createdAt, clock.now() - DOUBLE_CLICK_MS)));
    return found;
  }

  return { create, justSignedIn };
}
