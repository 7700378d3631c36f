import { eq } from "drizzle-orm";
import { classicRules, ONLINE_SWITCHES, type Rules } from "../../engine/board/rules.ts";
import type { Fleet } from "../../engine/board/ship.ts";
import { parseFleet } from "../../engine/notation/notation.ts";
import { unwrap } from "../../engine/result.ts";
import { fromStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { hiddenFleets } from "./tables.ts";

/** The rules for new fleets. A stored fleet keeps the rules that it was hidden under. */
export const HUNT_RULES = classicRules(ONLINE_SWITCHES);

type Row = typeof hiddenFleets.$inferSelect;

/** A fleet that is being hunted. It is secret, so it never leaves this feature. */
export interface HiddenFleet extends Omit<Row, "rules" | "fleet"> {
  readonly rules: Rules;
  readonly fleet: Fleet;
}

export function hiddenFrom(row: Row): HiddenFleet {
  const rules = fromStoredRules(row.rules);
  return { ...row, rules, fleet: unwrap(parseFleet(row.fleet, rules)) };
}

export async function loadFleet(db: Db, id: string): Promise<HiddenFleet | undefined> {
  const [row] = await db.select().from(hiddenFleets).where(eq(hiddenFleets.id, id));
  return row && hiddenFrom(row);
}
