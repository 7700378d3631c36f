import { and, desc, eq, gt, isNotNull, lt, sql } from "drizzle-orm";
import { accept, type Result, refuse } from "../../engine/result.ts";
import { knownZone, localDay } from "../../platform/calendar.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import { type Account, players } from "../accounts/index.ts";
import { type CheckIn, nextCheckIn, REWARDS, rewardFor } from "./check-in.ts";
import { ledger } from "./tables.ts";

export interface Entry {
  readonly number: number;
  readonly amount: number;
  readonly balance: number;
  readonly day: string | null;
  readonly streak: number | null;
  readonly item: string | null;
  readonly at: number;
}

export interface Balance {
  readonly coins: number;
  readonly checkInWaits: boolean;
  /** Days in a row so far, counting today's only once it is made. A broken streak is 0. */
  readonly streak: number;
  readonly nextReward: number;
  readonly rewards: readonly number[];
}

export type WalletRefusal =
  { readonly reason: "checked-in" | "already-owned" } | { readonly reason: "too-dear"; readonly missing: number };

export interface Wallet {
  /** A visitor with no account gets an empty balance. */
  balance(account: Account | undefined): Promise<Balance>;
  /** `zone` is what the browser sent. If it is not valid, the last known zone is used, or else UTC. */
  checkIn(account: Account, zone: string): Promise<Result<Entry, WalletRefusal>>;
  pay(playerId: string, item: string, price: number): Promise<Result<Entry, WalletRefusal>>;
  bought(playerId: string): Promise<string[]>;
  /** Newest first, from just before the entry with that number. */
  history(playerId: string, most: number, before?: number): Promise<Entry[]>;
  /** Every entry, oldest first. */
  entries(playerId: string): AsyncIterable<Entry>;
}

type Draft = Pick<Entry, "amount"> & Partial<Pick<Entry, "day" | "streak" | "item">>;

export function createWallet(db: Db, clock: Clock): Wallet {
  const { number, amount, balance, day, streak, item, at } = ledger;
  const columns = { number, amount, balance, day, streak, item, at };

  const history: Wallet["history"] = (playerId, most, before) =>
    db
      .select(columns)
      .from(ledger)
      .where(and(eq(ledger.playerId, playerId), before === undefined ? undefined : lt(number, before)))
      .orderBy(desc(number))
      .limit(most);

  // Every page's masthead makes these two queries, so they are prepared.
  const isOwn = eq(ledger.playerId, sql.placeholder("playerId"));
  const findBalance = db
    .select({ balance })
    .from(ledger)
    .where(isOwn)
    .orderBy(desc(number))
    .limit(1)
    .prepare("balance");
  const findCheckIn = db
    .select({ day, streak })
    .from(ledger)
    .where(and(isOwn, isNotNull(day)))
    .orderBy(desc(number))
    .limit(1)
    .prepare("last_check_in");

  async function lastCheckIn(playerId: string): Promise<CheckIn | undefined> {
    const [last] = await findCheckIn.execute({ playerId });
    return last?.day && last.streak ? { day: last.day, streak: last.streak } : undefined;
  }

  async function bought(playerId: string): Promise<string[]> {
    const rows = await db
      .select({ item })
      .from(ledger)
      .where(and(eq(ledger.playerId, playerId), isNotNull(item)))
      .orderBy(number);
    return rows.flatMap((row) => row.item ?? []);
  }

  // A writer that loses the race for the next number reads the new balance and decides again.
  async function append(
    playerId: string,
    decide: (coins: number) => Promise<Result<Draft, WalletRefusal>>,
  ): Promise<Result<Entry, WalletRefusal>> {
    for (;;) {
      const [last = { number: 0, balance: 0 }] = await history(playerId, 1);
      const draft = await decide(last.balance);
      if (!draft.ok) return draft;
      const [entry] = await db
        .insert(ledger)
        .values({
          ...draft.value,
          playerId,
          number: last.number + 1,
          balance: last.balance + draft.value.amount,
          at: clock.now(),
        })
        .onConflictDoNothing()
        .returning(columns);
      if (entry) return accept(entry);
    }
  }

  return {
    async balance(account) {
      const playerId = account?.id;
      const [[latest], last] = playerId
        ? await Promise.all([findBalance.execute({ playerId }), lastCheckIn(playerId)])
        : [[]];
      const next = nextCheckIn(last, localDay(clock.now(), account?.zone ?? null));
      const days = next ? next.streak - 1 : (last?.streak ?? 0);
      return {
        coins: latest?.balance ?? 0,
        checkInWaits: next !== undefined,
        streak: days,
        nextReward: rewardFor(days + 1),
        rewards: REWARDS,
      };
    },
    async checkIn(account, sent) {
      const zone = knownZone(sent) ?? account.zone;
      if (zone !== account.zone) await db.update(players).set({ zone }).where(eq(players.id, account.id));
      return append(account.id, async () => {
        const next = nextCheckIn(await lastCheckIn(account.id), localDay(clock.now(), zone));
        return next ? accept({ ...next, amount: rewardFor(next.streak) }) : refuse({ reason: "checked-in" });
      });
    },
    pay: (playerId, wanted, price) =>
      append(playerId, async (coins) => {
        if ((await bought(playerId)).includes(wanted)) return refuse({ reason: "already-owned" });
        return coins < price
          ? refuse({ reason: "too-dear", missing: price - coins })
          : accept({ item: wanted, amount: -price });
      }),
    bought,
    history,
    entries: (playerId) =>
      inPages<Entry>((last) =>
        db
          .select(columns)
          .from(ledger)
          .where(and(eq(ledger.playerId, playerId), last && gt(number, last.number)))
          .orderBy(number)
          .limit(PAGE_ROWS),
      ),
  };
}
