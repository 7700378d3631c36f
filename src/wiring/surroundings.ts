import type { Random } from "../engine/random.ts";
import type { EndStep } from "../features/matches/index.ts";
import type { Clock } from "../platform/clock.ts";
import type { Settings } from "../platform/config/settings.ts";
import type { Database } from "../platform/db/database.ts";
import type { Log } from "../platform/log.ts";
import type { Mailer } from "../platform/mail/mailer.ts";
import type { Assets } from "../web/assets/assets.ts";
import type { Listener } from "../web/http/listen.ts";

/** Everything that comes from outside. `cli/serve.ts` makes the real ones, and tests pass their own. */
export interface Surroundings {
  readonly settings: Settings;
  readonly listener: Listener;
  readonly database: Database;
  readonly assets: Assets;
  readonly clock: Clock;
  readonly random: Random;
  readonly mailer: Mailer;
  readonly log: Log;
  readonly endSteps: readonly EndStep[];
  /** The built script that the worker threads run. */
  readonly workerPath: string;
  readonly migrationsFolder: string;
  readonly startersFolder: string;
  readonly version: string;
}
