import { sql } from "drizzle-orm";
import type { Db } from "../../platform/database.ts";

const PATIENCE_MS = 2000;

export interface Health {
  /** Whether it answers a query in time. However many ask at once, there is only one query. */
  isDatabaseUp(): Promise<boolean>;
}

export function createHealth(db: Db): Health {
  let asking: Promise<boolean> | undefined;

  async function ask(): Promise<boolean> {
    const answered = await db.execute(sql`select 1`).then(
      () => true,
      () => false,
    );
    asking = undefined;
    return answered;
  }

  return {
    isDatabaseUp: () =>
      new Promise((resolve) => {
        const timer = setTimeout(resolve, PATIENCE_MS, false);
        asking ??= ask();
        void asking.then(resolve).finally(() => clearTimeout(timer));
      }),
  };
}
