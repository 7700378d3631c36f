import { and, eq } from "drizzle-orm";
import type { Clock } from "../../platform/clock.ts";
import type { Settings } from "../../platform/config/settings.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Log } from "../../platform/log.ts";
import { DAY_MS } from "../../platform/time.ts";
import type { Inbox, InboxItem } from "../inbox/index.ts";
import { type Matches, viewerOf } from "../matches/index.ts";
import { isAllowedEndpoint } from "./endpoints.ts";
import { keysOf } from "./keys.ts";
import { postPush } from "./post.ts";
import { claim, earliestDue, finish, putOff, type QueuedPush } from "./queue.ts";
import { subscriptions } from "./tables.ts";

const CHECK_MS = 1000;
/** The queue is read at least this often, for what another process has left in it. */
const RECHECK_MS = 30_000;
const MOST_AT_ONCE = 20;
const TIMEOUT_MS = 10_000;
const CLAIM_MS = 60_000;
/** The wait doubles after each failure, so the last try comes about four hours after the first. */
const FIRST_RETRY_MS = 30_000;
const MOST_FAILURES = 10;
export const REMINDER_MS = 2 * 3600_000;

/** What a notification says, and where a press on it leads. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly path: string;
}

export interface SendingParts {
  readonly db: Db;
  readonly inbox: Inbox;
  readonly matches: Pick<Matches, "load" | "untimed">;
  readonly clock: Clock;
  readonly log: Log;
  readonly settings: Pick<Settings, "pushHosts" | "publicUrl" | "mailFrom">;
  compose(item: InboxItem, language: string, reminder: boolean): PushMessage;
}

export interface Sending {
  /** Says that this process has queued a push. */
  expect(dueAt: number): void;
  /** Waits for the pushes that are under way. */
  settled(): Promise<unknown>;
  stop(): Promise<void>;
}

/** No transaction is open while a push service is asked, so a slow one holds up nothing else. */
export function startSending({ db, inbox, matches, clock, log, settings, compose }: SendingParts): Sending {
  const { pushHosts, publicUrl, mailFrom } = settings;
  // A push service wants a way to reach the operator.
  const contact = publicUrl?.startsWith("https:") ? publicUrl : `mailto:${mailFrom.replace(/^.*<|>$/g, "")}`;
  const underWay = new Map<Promise<void>, { abort: AbortController; until: number }>();
  let earliest = 0;
  let checkedAt = -Infinity;

  function expect(dueAt: number): void {
    earliest = Math.min(earliest, dueAt);
  }

  async function later(push: QueuedPush, dueAt: number, failures?: number): Promise<void> {
    await putOff(db, push, dueAt, failures);
    expect(dueAt);
  }

  async function isLooking(playerId: string, matchId: string): Promise<boolean> {
    const online = await matches.load(matchId);
    const seat = online ? viewerOf(online, playerId) : "spectator";
    if (!online || seat === "spectator") return false;
    if (matches.untimed.present().some((key) => key.matchId === matchId && key.seat === seat)) return true;
    const { arrived = false, expectedAt = 0 } = online.seatStates[seat] ?? {};
    return online.terms.presence && arrived && expectedAt > clock.now();
  }

  async function send(push: QueuedPush, signal: AbortSignal): Promise<void> {
    const isOwn = eq(subscriptions.sessionId, push.sessionId);
    const [subscription] = await db.select().from(subscriptions).where(isOwn);
    if (!subscription) return;
    const { playerId, endpoint, language } = subscription;
    const found = await inbox.itemOf(playerId, push.subject);
    const item = push.reminder && found?.kind !== "turn" ? undefined : found;
    const remindAt = (item?.deadline ?? 0) - REMINDER_MS;
    if (push.reminder && remindAt > clock.now()) return later(push, remindAt);
    if (!item || !isAllowedEndpoint(endpoint, pushHosts) || (await isLooking(playerId, push.subject)))
      return finish(db, push);

    const message = { ...compose(item, language, push.reminder), count: await inbox.countOf(playerId) };
    const vapidDetails = { ...(await keysOf(db)), subject: contact };
    // The push service keeps the message for this many seconds, and so never past its turn.
    const TTL = Math.max(0, Math.floor(Math.min(DAY_MS, (item.deadline ?? Infinity) - clock.now()) / 1000));
    const status = await postPush(subscription, message, { vapidDetails, topic: push.subject, TTL, signal }).catch(
      () => 0,
    );
    if (status >= 200 && status < 300) return finish(db, push);
    if (status === 404 || status === 410)
      return void (await db.delete(subscriptions).where(and(isOwn, eq(subscriptions.endpoint, endpoint))));
    const failures = push.failures + 1;
    log.warn({ host: new URL(endpoint).host, status, failures }, "A push was not taken");
    return failures < MOST_FAILURES
      ? later(push, clock.now() + FIRST_RETRY_MS * 2 ** push.failures, failures)
      : finish(db, push);
  }

  function begin(push: QueuedPush): void {
    const abort = new AbortController();
    const sent: Promise<void> = send(push, abort.signal)
      .catch((err: unknown) => log.warn({ err }, "A push failed, and will be tried again"))
      .finally(() => underWay.delete(sent));
    underWay.set(sent, { abort, until: clock.now() + TIMEOUT_MS });
  }

  const stopChecking = clock.every(CHECK_MS, async () => {
    const now = clock.now();
    for (const { abort, until } of underWay.values()) if (until <= now) abort.abort();
    if (earliest > now && now - checkedAt < RECHECK_MS) return;
    checkedAt = now;
    earliest = Infinity;
    const first = await earliestDue(db);
    if (first > now) return expect(first);
    const due = await claim(db, now, now + CLAIM_MS, MOST_AT_ONCE - underWay.size);
    expect(await earliestDue(db));
    due.forEach(begin);
  });

  return {
    expect,
    settled: () => Promise.all(underWay.keys()),
    async stop() {
      await stopChecking();
      for (const { abort } of underWay.values()) abort.abort();
      await Promise.all(underWay.keys());
    },
  };
}
