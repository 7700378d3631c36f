import type { BotAccounts } from "../../features/bot-accounts/index.ts";
import type { Health } from "../../features/maintenance/index.ts";
import type { Notices } from "../../features/sanctions/index.ts";
import type { Clock } from "../../platform/clock.ts";
import { localLimiter } from "../../platform/rate-limit/in-memory.ts";
import { clientOf } from "../http/client-address.ts";
import type { WebContext } from "../http/context.ts";
import { extended, type Guard, type Guards } from "../http/guards.ts";
import { inEnglish } from "../http/language.ts";
import { API_RATES } from "../http/limits/figures.ts";
import { limitBody } from "../http/limits/sizes.ts";
import type { QueueParts } from "../http/page-queue.ts";
import { apiError, tooMany } from "./errors.ts";
import type { Operation } from "./operations.ts";

export interface GuardParts extends QueueParts {
  readonly botAccounts: BotAccounts;
  readonly notices: Notices;
  readonly health: Health;
  readonly clock: Clock;
}

export interface ApiGuards {
  /** For what needs no token. */
  open(method: Operation["method"]): Guard;
  /** Makes the token's bot the request's player. */
  bot(operation: Operation): Guard;
}

export function apiGuards(guard: Guards, { botAccounts, notices, health, clock, settings }: GuardParts): ApiGuards {
  const limiters = {
    requests: { bot: localLimiter(API_RATES.requests.bot), client: localLimiter(API_RATES.requests.client) },
    openings: { bot: localLimiter(API_RATES.openings.bot), client: localLimiter(API_RATES.openings.client) },
  };

  function take(kind: keyof typeof limiters, of: "bot" | "client", key: string): void {
    const waitMs = settings.rateLimits ? limiters[kind][of].take(key, clock.now()) : 0;
    if (waitMs > 0)
      throw tooMany(
        `${kind === "openings" ? "new matches and runs" : kind} from this ${of === "bot" ? "bot" : "address"}`,
        waitMs,
      );
  }

  function admit(c: WebContext): string {
    const client = clientOf(c, settings.trustProxy);
    inEnglish(c);
    take("requests", "client", client);
    return client;
  }

  return {
    open: (method) =>
      extended(guard.api(method), async (c, next) => {
        admit(c);
        return void (await next());
      }),

    bot: ({ method, opens }) =>
      extended(guard.api(method), async (c, next) => {
        const client = admit(c);
        health.refuseIfDown();
        await limitBody(c);
        const token = /^Bearer +(\S+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
        const bot = token && (await botAccounts.withToken(token));
        if (!bot) {
          const message = token
            ? "That token is wrong, or has been replaced."
            : "Send the header Authorization: Bearer TOKEN.";
          throw apiError(401, "bad-token", `${message} Tokens are made at /developers.`, {
            "WWW-Authenticate": "Bearer",
          });
        }
        take("requests", "bot", bot.id);
        if (notices.isSuspended(bot)) throw apiError(403, "suspended", "This bot, or its owner, is suspended.");
        if (opens) {
          take("openings", "bot", bot.id);
          take("openings", "client", client);
        }
        c.set("player", bot);
        return void (await next());
      }),
  };
}
