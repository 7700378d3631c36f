import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import type { Accounts } from "../../features/accounts/index.ts";
import { TooManyDailyMatches } from "../../features/daily-matches/index.ts";
import type { Health } from "../../features/maintenance/index.ts";
import { Draining } from "../../features/site/index.ts";
import type { Clock } from "../../platform/clock.ts";
import { isMissingReference } from "../../platform/db/missing-reference.ts";
import { isUnreachable } from "../../platform/db/unreachable.ts";
import type { Log } from "../../platform/log.ts";
import { localLimiter } from "../../platform/rate-limit/in-memory.ts";
import type { Env } from "./context.ts";
import { ProblemError, showProblem } from "./responses.tsx";

const OUTAGE_WAIT_MS = 5000;

interface Parts {
  readonly log: Log;
  readonly clock: Clock;
  readonly accounts: Accounts;
  readonly health: Health;
}

/** Turns whatever a request threw into an error response, and logs what the operator should know. */
export function handleErrors({ log, clock, accounts, health }: Parts): ErrorHandler<Env> {
  // An outage or a flood would otherwise write a line for every request.
  const lines = localLimiter({ uses: 1, seconds: 60 });
  const isNews = (problem: string): boolean => lines.take(problem, clock.now()) === 0;

  return async (err, c) => {
    if (err instanceof HTTPException) return err.getResponse();
    const refusal = asProblem(err);
    if (refusal) {
      const { problem, waitMs } = refusal;
      if (waitMs !== undefined && isNews(problem)) log.warn({ limit: problem }, "A limit was reached");
      // The page can do without its masthead's figures.
      await c.var.readMasthead?.().catch(() => {});
      return showProblem(c, problem, waitMs);
    }
    // The account was deleted while this request was acting for it.
    const { player } = c.var;
    if (player && isMissingReference(err) && !(await accounts.withId(player.id))) return showProblem(c, "signed-out");
    health.report(err);
    const away = isUnreachable(err);
    // Log the route's pattern, since the path itself holds a match's id or a room's code.
    if (!away || isNews("unavailable"))
      log.error({ err, method: c.req.method, route: routePath(c) }, "A request failed");
    return away ? showProblem(c, "unavailable", OUTAGE_WAIT_MS) : showProblem(c, "fault");
  };
}

/** Returns undefined for an error that is no refusal. */
function asProblem(err: Error): ProblemError | undefined {
  if (err instanceof TooManyDailyMatches) return new ProblemError("too-many-daily");
  if (err instanceof Draining) return new ProblemError("draining");
  return err instanceof ProblemError ? err : undefined;
}
