import { and, eq, gt, lte } from "drizzle-orm";
import { accept, type Result, refuse } from "../../engine/result.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { SharedLimiters } from "../../platform/rate-limit/in-database.ts";
import type { Rate } from "../../platform/rate-limit/token-bucket.ts";
import { hashOf, newToken } from "../../platform/tokens.ts";
import { logAction } from "../admin-log/index.ts";
import { adminSessions } from "./tables.ts";

export const ADMIN_SECONDS = 12 * 3600;

/** The limit on one client's attempts, across all processes. */
const ATTEMPTS: Rate = { uses: 10, seconds: 900 };

type SignInRefusal = { readonly reason: "wrong-token" } | { readonly reason: "too-many"; readonly waitMs: number };

export interface AdminSessions {
  /** Returns the token for the operator's cookie. */
  start(typed: string, client: string): Promise<Result<string, SignInRefusal>>;
  isOpen(token: string | undefined): Promise<boolean>;
  end(token: string): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly limiters: SharedLimiters;
  readonly adminToken: string;
}

export function createAdminSessions({ db, clock, limiters, adminToken }: Parts): AdminSessions {
  const attempts = limiters("admin", ATTEMPTS);
  const idOf = (token: string): string => hashOf(`${token} ${adminToken}`);

  return {
    async start(typed, client) {
      const now = clock.now();
      const waitMs = await attempts.take(client, now);
      if (waitMs > 0) return refuse({ reason: "too-many", waitMs });
      // Hashes are compared, so that the time of the comparison reveals nothing about the token.
      if (hashOf(typed.trim()) !== hashOf(adminToken)) return refuse({ reason: "wrong-token" });
      const token = newToken();
      await db.delete(adminSessions).where(lte(adminSessions.expiresAt, now));
      await db.insert(adminSessions).values({ id: idOf(token), expiresAt: now + ADMIN_SECONDS * 1000 });
      await logAction(db, now, { action: "sign-in" });
      return accept(token);
    },
    async isOpen(token) {
      if (token === undefined) return false;
      const isLive = and(eq(adminSessions.id, idOf(token)), gt(adminSessions.expiresAt, clock.now()));
      return (await db.$count(adminSessions, isLive)) > 0;
    },
    end: async (token) => void (await db.delete(adminSessions).where(eq(adminSessions.id, idOf(token)))),
  };
}
