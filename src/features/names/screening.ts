import { and, eq, gt } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { PLAYER_CHANGED, players } from "../accounts/index.ts";
import type { Site } from "../site/index.ts";
import type { Names } from "./names.ts";

/** Masks or unmasks the names that another feature stores, and returns how many it has newly masked. */
export type ScreeningStep = (maskFor: Names["maskFor"]) => Promise<number>;

interface Parts {
  readonly db: Db;
  readonly bus: Bus;
  readonly site: Site;
  readonly names: Names;
  readonly steps: readonly ScreeningStep[];
}

/**
 * Checks every stored name, unless that has been done since the filter last changed. No name is lost. Returns how many
 * it has newly masked.
 */
export async function screenNames({ db, bus, site, names, steps }: Parts): Promise<number> {
  const screenedBy = names.digest();
  if (site.options().screenedBy === screenedBy) return 0;
  let masked = 0;
  const rows = inPages<{ id: string; name: string; mask: string | null }>((last) =>
    db
      .select({ id: players.id, name: players.name, mask: players.mask })
      .from(players)
      .where(last && gt(players.id, last.id))
      .orderBy(players.id)
      .limit(PAGE_ROWS),
  );
  for await (const { id, name, mask: before } of rows) {
    const mask = names.maskFor(name, id);
    if (mask === before) continue;
    if (before === null) masked++;
    await db
      .update(players)
      .set({ mask })
      .where(and(eq(players.id, id), eq(players.name, name)));
    bus.publish(PLAYER_CHANGED, { playerId: id });
  }
  for (const step of steps) masked += await step(names.maskFor);
  await site.change({ screenedBy });
  return masked;
}
