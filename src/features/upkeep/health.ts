import { sql } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/database.ts";

const PATIENCE_MS = 2000;
const PROBE_MS = 2500;
/** Long enough that a database which is only busy is waited for. */
const SILENT_MS = 5000;

export interface Health {
  /** Whether it answers a query in time. However many ask at once, there is only one query. */
  isDatabaseUp(): Promise<boolean>;
  /** Throws while it leaves a query unanswered. A dead link closes nothing, so requests would hang for minutes. */
  refuseIfSilent(): void;
  stop(): Promise<void>;
}

export function startHealth(db: Db, clock: Clock): Health {
  let asking: Promise<boolean> | undefined;
  let askedAt = 0;

  async function ask(): Promise<boolean> {
    askedAt = clock.now();
    const answered = await db.execute(sql`select 1`).then(
      () => true,
      () => false,
    );
    asking = undefined;
    return answered;
  }

  function isDatabaseUp(): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, false);
      asking ??= ask();
      void asking.then(resolve).finally(() => clearTimeout(timer));
    });
  }

  return {
    isDatabaseUp,
    refuseIfSilent() {
      if (asking && clock.now() - askedAt > SILENT_MS)
        throw Object.assign(new Error("The database does not answer"), { code: "ETIMEDOUT" });
    },
    stop: clock.every(PROBE_MS, async () => void (await isDatabaseUp())),
  };
}
