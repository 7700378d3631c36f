import { eq } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { pick, type Random } from "../../engine/random.ts";
import { accept, type Result, refuse } from "../../engine/result.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { hashOf, newToken } from "../../platform/tokens.ts";
import type { AccountData } from "../account-data/index.ts";
import { type Account, accountColumns, botsOf, lockPlayer, players } from "../accounts/index.ts";
import { lookAlikeKey, type Names } from "../names/index.ts";
import { botTokens } from "./tables.ts";

export const MOST_BOTS = 5;

export type BotRefusal = { readonly reason: "too-many-bots"; readonly most: number } | { readonly reason: "same-name" };

export interface BotAccounts {
  /** Returns the new bot's token. The name must have passed the name filter, and with none it is given one. */
  create(ownerId: string, name: string | undefined): Promise<Result<string, BotRefusal>>;
  /** Returns the new token. No new request can use the old one. */
  replaceToken(botId: string): Promise<string>;
  of(ownerId: string): Promise<Account[]>;
  /** A bot is suspended for as long as it or its owner is. */
  withToken(token: string): Promise<Account | undefined>;
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly random: Random;
  readonly names: Names;
  readonly accountData: AccountData;
}

export function createBotAccounts({ db, clock, random, names, accountData }: Parts): BotAccounts {
  accountData.register("bots", {
    tables: [botTokens],
    // A bot's matches and runs are kept as any player's are, so each bot has a whole download inside its owner's.
    async export(from, { id }) {
      const bots: Record<string, object> = {};
      for (const [at, bot] of (await botsOf(from, id)).entries())
        bots[`bot${at + 1}`] = await accountData.download(bot);
      return { bots };
    },
    tally: async (from, { id }) => ({ bots: await from.$count(players, eq(players.ownerId, id)) }),
  });

  const owners = alias(players, "owners");

  return {
    of: (ownerId) => botsOf(db, ownerId),
    replaceToken: (botId) => issueToken(db, botId),

    create: (ownerId, chosen) =>
      db.transaction(async (tx) => {
        await lockPlayer(tx, ownerId, "update");
        const taken = (await botsOf(tx, ownerId)).map(({ ownName }) => lookAlikeKey(ownName));
        if (taken.length >= MOST_BOTS) return refuse({ reason: "too-many-bots", most: MOST_BOTS });
        const name = chosen ?? pick(names.in().flat(), random);
        if (taken.includes(lookAlikeKey(name))) return refuse({ reason: "same-name" });
        const id = newToken();
        await tx.insert(players).values({ id, name, ownerId, createdAt: clock.now() });
        return accept(await issueToken(tx, id));
      }),

    async withToken(token) {
      const [row] = await db
        .select({ bot: accountColumns, ownerUntil: owners.suspendedUntil })
        .from(botTokens)
        .innerJoin(players, eq(players.id, botTokens.botId))
        .innerJoin(owners, eq(owners.id, players.ownerId))
        .where(eq(botTokens.hash, hashOf(token)));
      return row && { ...row.bot, suspendedUntil: Math.max(row.bot.suspendedUntil ?? 0, row.ownerUntil ?? 0) };
    },
  };
}

async function issueToken(db: Db, botId: string): Promise<string> {
  // The prefix makes a leaked token easy to search for, and keeps one from starting with a dash on a command line.
  const token = `flotilla_${newToken()}`;
  const hash = hashOf(token);
  await db.insert(botTokens).values({ botId, hash }).onConflictDoUpdate({ target: botTokens.botId, set: { hash } });
  return token;
}
