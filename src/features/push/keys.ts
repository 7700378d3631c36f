import type { Db } from "../../platform/db/database.ts";
import { pushKeys } from "./tables.ts";

export type PushKeys = Pick<typeof pushKeys.$inferSelect, "publicKey" | "privateKey">;

/** The keys are made on first use. If two processes make them at once, both go on with the pair that was stored. */
export async function keysOf(db: Db): Promise<PushKeys> {
  const [stored] = await db.select({ publicKey: pushKeys.publicKey, privateKey: pushKeys.privateKey }).from(pushKeys);
  if (stored) return stored;
  const { generateVAPIDKeys } = await import("web-push");
  await db.insert(pushKeys).values(generateVAPIDKeys()).onConflictDoNothing();
  return keysOf(db);
}
