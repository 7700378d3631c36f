import { and, eq, type SQL, sql } from "drizzle-orm";
import { isDefeated } from "../../engine/board/sea.ts";
import { fireInHunt, type Hunt, type HuntRefusal, replayHunt } from "../../engine/match/hunt.ts";
import { type NotationRefusal, parseCell } from "../../engine/notation/notation.ts";
import type { Db } from "../../platform/db/database.ts";
import type { HiddenFleet } from "./fleets.ts";
import { hunts, shotCount } from "./tables.ts";

export interface HuntShot {
  /** The cell's name, as the player typed it or as its button sent it. */
  readonly cell: string;
  /** The turn that the shot is meant for. It defaults to the current turn. */
  readonly turn?: number;
}

export interface Hunter {
  /** Unset for a visitor who is no player yet. */
  readonly id: string | undefined;
  /** Returns the hunter's id, and makes a guest if needed. It is called only for a valid shot. */
  enrol(): Promise<string>;
}

export type FiringRefusal = HuntRefusal | NotationRefusal;

export type StoredHunt = typeof hunts.$inferSelect;

interface Firing {
  readonly hidden: HiddenFleet;
  readonly hunter: Hunter;
  readonly shot: HuntShot;
  readonly now: number;
  /** Whether the hunt counts, should this shot begin it. */
  readonly counts: boolean;
  /** The zone to note, should this shot begin a daily hunt. */
  readonly zone?: string | null;
  /** A write that shares the transaction of the hunt's first shot, and of its last. */
  readonly step?: (tx: Db, hunterId: string, over: boolean) => Promise<void>;
}

export function isHunt(fleetId: string, playerId: string): SQL | undefined {
  return and(eq(hunts.fleetId, fleetId), eq(hunts.playerId, playerId));
}

export async function loadHunt(db: Db, fleetId: string, playerId: string | undefined): Promise<StoredHunt | undefined> {
  return playerId === undefined ? undefined : (await db.select().from(hunts).where(isHunt(fleetId, playerId)))[0];
}

/** The one write path of hunts: load, apply, and write if no other shot came between. A lost race is decided again. */
export async function fire(db: Db, firing: Firing): Promise<FiringRefusal | undefined> {
  const { hidden, hunter, shot } = firing;
  const cell = parseCell(shot.cell, hidden.rules.size);
  if (!cell.ok) return cell.refusal;
  const cells = (await loadHunt(db, hidden.id, hunter.id))?.cells ?? [];
  const next = fireInHunt(replayHunt(hidden.rules, hidden.fleet, cells), cell.value, shot.turn ?? cells.length);
  if (!next.ok) return next.refusal;
  const id = await hunter.enrol();
  if (await saveWithStep(db, firing, id, next.value)) return undefined;
  return fire(db, { ...firing, hunter: { id, enrol: async () => id } });
}

function saveWithStep(db: Db, firing: Firing, playerId: string, hunt: Hunt): Promise<boolean> {
  const { step } = firing;
  const over = isDefeated(hunt.sea);
  if (!step || (hunt.shots.length > 1 && !over)) return save(db, firing, playerId, hunt);
  return db.transaction(async (tx) => {
    const saved = await save(tx, firing, playerId, hunt);
    if (saved) await step(tx, playerId, over);
    return saved;
  });
}

async function save(db: Db, { hidden, now, counts, zone }: Firing, playerId: string, hunt: Hunt): Promise<boolean> {
  const changed = { cells: hunt.shots.map(({ cell }) => cell), over: isDefeated(hunt.sea), lastShotAt: now };
  const saved = await db
    .insert(hunts)
    .values({ fleetId: hidden.id, playerId, counts, zone, startedAt: now, ...changed })
    .onConflictDoUpdate({
      target: [hunts.fleetId, hunts.playerId],
      set: changed,
      setWhere: sql`${shotCount} = ${hunt.shots.length - 1}`,
    })
    .returning({ fleetId: hunts.fleetId });
  return saved.length > 0;
}
