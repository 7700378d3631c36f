import { desc, lt } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { keyOf } from "../accounts/index.ts";
import { type ActionName, adminLog } from "./tables.ts";

const PAGE_LENGTH = 100;

export type LogEntry = typeof adminLog.$inferSelect;

export interface AdminAction {
  readonly action: ActionName;
  readonly days?: number;
}

export async function logAction(db: Db, at: number, action: AdminAction, playerId?: string): Promise<void> {
  await db.insert(adminLog).values({ ...action, at, subject: playerId && keyOf(playerId) });
}

/** The newest entries before that number, and the number to ask with for the ones before those. */
export async function readLog(db: Db, before?: number): Promise<{ entries: LogEntry[]; older: number | undefined }> {
  const rows = await db
    .select()
    .from(adminLog)
    .where(before === undefined ? undefined : lt(adminLog.number, before))
    .orderBy(desc(adminLog.number))
    .limit(PAGE_LENGTH + 1);
  return { entries: rows.slice(0, PAGE_LENGTH), older: rows[PAGE_LENGTH] && rows[PAGE_LENGTH - 1]?.number };
}
