import { desc, eq, inArray, or } from "drizzle-orm";
import type { Events } from "../../platform/events/events.ts";
import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { type InboxItem, ITEM_ARRIVED } from "../inbox/index.ts";
import { isAllowedEndpoint } from "./endpoints.ts";
import { keysOf } from "./keys.ts";
import { enqueue } from "./queue.ts";
import { REMINDER_MS, type Sending, type SendingParts, startSending } from "./sending.ts";
import { subscriptions } from "./tables.ts";

/** Beyond this many subscriptions, a player's oldest is deleted. */
const MOST_BROWSERS = 10;

/** A push waits this long, so that none is sent to a player who is already opening the match. */
const GRACE_MS = 2000;

const NOT_PUSHED: readonly InboxItem["kind"][] = ["challenge", "declined", "expired"];

type Subscription = Omit<typeof subscriptions.$inferInsert, "createdAt">;

/** A browser is known by the hash of its session's token. */
export interface Push extends Omit<Sending, "expect"> {
  publicKey(): Promise<string>;
  /** Returns false if the endpoint is not that of an allowed push service. */
  subscribe(subscription: Subscription): Promise<boolean>;
  unsubscribe(sessionId: string): Promise<void>;
  isSubscribed(sessionId: string): Promise<boolean>;
  setLanguage(sessionId: string, language: string): Promise<void>;
}

export function startPush({
  events,
  accountData,
  ...parts
}: SendingParts & { events: Events; accountData: DataRegistry }): Push {
  const { db, inbox, clock, settings } = parts;
  const sending = startSending(parts);
  const isOf = (sessionId: string) => eq(subscriptions.sessionId, sessionId);

  events.on(ITEM_ARRIVED, {
    name: "push",
    takes: ({ kind }) => !NOT_PUSHED.includes(kind),
    async handle(tx, { playerId, subject, kind }) {
      const dueAt = clock.now() + GRACE_MS;
      await enqueue(tx, playerId, { subject, reminder: false, dueAt });
      // The sender puts a reminder off until its time, and checks that again after any outage.
      if (kind === "turn") await enqueue(tx, playerId, { subject, reminder: true, dueAt });
      return () => sending.expect(dueAt);
    },
  });

  accountData.register("push", {
    tables: [subscriptions],
    // The address and the keys are left out, since they are the means of sending to that browser.
    async export(from, { id }) {
      const rows = await from.select().from(subscriptions).where(eq(subscriptions.playerId, id));
      return {
        notifications: rows.map(({ endpoint, language, createdAt }) => ({
          service: new URL(endpoint).host,
          language,
          since: timeText(createdAt),
        })),
      };
    },
  });

  return {
    publicKey: async () => (await keysOf(db)).publicKey,
    async subscribe(subscription) {
      const { sessionId, playerId, endpoint } = subscription;
      if (!isAllowedEndpoint(endpoint, settings.pushHosts)) return false;
      const now = clock.now();
      const oldest = db
        .select({ id: subscriptions.sessionId })
        .from(subscriptions)
        .where(eq(subscriptions.playerId, playerId))
        .orderBy(desc(subscriptions.createdAt))
        .offset(MOST_BROWSERS - 1);
      await db
        .delete(subscriptions)
        .where(or(isOf(sessionId), eq(subscriptions.endpoint, endpoint), inArray(subscriptions.sessionId, oldest)));
      await db
        .insert(subscriptions)
        .values({ ...subscription, createdAt: now })
        .onConflictDoNothing();
      for (const { subject, kind, deadline } of await inbox.itemsOf(playerId)) {
        if (kind === "turn" && (deadline ?? 0) - REMINDER_MS > now)
          await enqueue(db, playerId, { subject, reminder: true, dueAt: now });
      }
      sending.expect(now);
      return true;
    },
    unsubscribe: async (sessionId) => void (await db.delete(subscriptions).where(isOf(sessionId))),
    isSubscribed: async (sessionId) => (await db.$count(subscriptions, isOf(sessionId))) > 0,
    setLanguage: async (sessionId, language) =>
      void (await db.update(subscriptions).set({ language }).where(isOf(sessionId))),
    settled: sending.settled,
    stop: sending.stop,
  };
}
