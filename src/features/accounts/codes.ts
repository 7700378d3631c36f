import { randomInt } from "node:crypto";
import { and, eq, gt, lt, lte, type SQL, sql } from "drizzle-orm";
import { foldCode } from "../../engine/notation/typed-text.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { SharedLimiters } from "../../platform/rate-limit/in-database.ts";
import type { RateLimiter } from "../../platform/rate-limit/token-bucket.ts";
import { hashOf, newToken } from "../../platform/tokens.ts";
import { mailedCodes } from "./tables.ts";

export const CODE_MINUTES = 10;
const CODE_DIGITS = 8;
const TRIES = 10;
const MAILS_PER_ADDRESS = 5;
/** Enough for a class of 40 behind one network address to ask three times each. */
const MAILS_PER_CLIENT = 120;

export type CodeRefusal =
  | { readonly reason: "bad-address" | "wrong-code" | "code-gone" | "mail-refused" | "mail-failed" }
  | { readonly reason: "code-shape"; readonly digits: number }
  | { readonly reason: "too-many-mails" | "too-many-tries"; readonly minutes: number };

/** A browser's request for a code. */
export interface CodeRequest {
  readonly address: string;
  /** The account that the address is to be linked to, or null for a recovery. */
  readonly linksTo: string | null;
  /** The code was right, and the player has yet to say whether to switch accounts. */
  readonly proved: boolean;
}

export interface Codes {
  /** The token stays with the browser and the code goes by mail. Neither works without the other. */
  issue(
    address: string,
    linksTo: string | null,
    client: string,
  ): Promise<Result<{ token: string; code: string }, CodeRefusal>>;
  find(token: string): Promise<CodeRequest | undefined>;
  /** Checks a typed code. Each code is accepted only once. */
  prove(token: string, typed: string): Promise<Result<CodeRequest, CodeRefusal>>;
  /** Deletes the request and returns it. Only the first caller gets it. */
  finish(token: string): Promise<CodeRequest | undefined>;
}

export function createCodes(db: Db, clock: Clock, shared: SharedLimiters): Codes {
  // An even refill would allow nearly twice as many mails and guesses in the first hour.
  const hourly = (name: string, uses: number): RateLimiter<Promise<number>> =>
    shared(name, { uses, seconds: 3600, refill: "at-end" });
  const limits = {
    address: hourly("mail-address", MAILS_PER_ADDRESS),
    client: hourly("mail-client", MAILS_PER_CLIENT),
    tries: hourly("code-tries", TRIES),
  };
  const minutesToWait = async (limit: keyof typeof limits, key: string): Promise<number> =>
    Math.ceil((await limits[limit].take(key, clock.now())) / 60_000);
  const columns = { address: mailedCodes.address, linksTo: mailedCodes.linksTo, proved: mailedCodes.proved };
  const isLive = (token: string): SQL | undefined =>
    and(eq(mailedCodes.id, hashOf(token)), gt(mailedCodes.expiresAt, clock.now()));
  const expiry = (): number => clock.now() + CODE_MINUTES * 60_000;
  const find: Codes["find"] = async (token) => (await db.select(columns).from(mailedCodes).where(isLive(token)))[0];

  return {
    // This never looks up whether the address has an account, so its answer cannot reveal that.
    async issue(address, linksTo, client) {
      const minutes = (await minutesToWait("client", client)) || (await minutesToWait("address", address));
      if (minutes) return refuse({ reason: "too-many-mails", minutes });

      const token = newToken();
      const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, "0");
      await db.delete(mailedCodes).where(lte(mailedCodes.expiresAt, clock.now()));
      await db
        .insert(mailedCodes)
        .values({ id: hashOf(token), address, linksTo, codeHash: hashOf(token + code), expiresAt: expiry() });
      return accept({ token, code });
    },
    find,
    async prove(token, typed) {
      const request = await find(token);
      if (!request || request.proved) return refuse({ reason: "code-gone" });
      const code = foldCode(typed);
      if (code.length !== CODE_DIGITS || /\D/.test(code)) return refuse({ reason: "code-shape", digits: CODE_DIGITS });
      const minutes = await minutesToWait("tries", request.address);
      if (minutes) return refuse({ reason: "too-many-tries", minutes });

      // One statement counts the try and checks the code, so that parallel guesses cannot exceed the limit.
      const right = sql`${mailedCodes.codeHash} = ${hashOf(token + code)}`;
      const [tried] = await db
        .update(mailedCodes)
        .set({
          tries: sql`${mailedCodes.tries} + 1`,
          proved: right,
          expiresAt: sql`case when ${right} then ${sql.param(expiry(), mailedCodes.expiresAt)} else ${mailedCodes.expiresAt} end`,
        })
        .where(and(isLive(token), eq(mailedCodes.proved, false), lt(mailedCodes.tries, TRIES)))
        .returning(columns);
      if (!tried) return refuse({ reason: "code-gone" });
      return tried.proved ? accept(tried) : refuse({ reason: "wrong-code" });
    },
    finish: async (token) => (await db.delete(mailedCodes).where(isLive(token)).returning(columns))[0],
  };
}
