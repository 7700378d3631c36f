import { and, eq, gt } from "drizzle-orm";
import type { Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/database.ts";
import { hashOf, newToken } from "../../platform/tokens.ts";
import { guestName } from "./names.ts";
import type { Player } from "./player.ts";
import { players } from "./tables.ts";

const DOUBLE_CLICK_MS = 10_000;

export interface Guests {
  /**
   * Makes a guest. A first press that is sent twice has no cookie either time, and would make two guests who
   * then meet each other. So the form carries a random ticket, and for a moment one ticket means one guest.
   */
  create(ticket?: string): Promise<Player>;
}

export function createGuests(db: Db, clock: Clock, random: Random): Guests {
  const player = { id: players.id, name: players.name };

  async function create(ticket?: string): Promise<Player> {
    const hash = ticket === undefined ? null : hashOf(ticket);
    const [made] = await db
      .insert(players)
      .values({ id: newToken(), name: guestName(random), ticket: hash, createdAt: clock.now() })
      .onConflictDoNothing()
      .returning(player);
    return made ?? (hash === null ? undefined : await justMadeWith(hash)) ?? create();
  }

  async function justMadeWith(hash: string): Promise<Player | undefined> {
    const [found] = await db
      .select(player)
      .from(players)
      .where(and(eq(players.ticket, hash), gt(players.createdAt, clock.now() - DOUBLE_CLICK_MS)));
    return found;
  }

  return { create };
}
