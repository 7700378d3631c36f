import { setImmediate as nextLoop } from "node:timers/promises";
import { and, eq, inArray, lte } from "drizzle-orm";
import type { Clock } from "../clock.ts";
import type { Db } from "../db/database.ts";
import type { Log } from "../log.ts";
import { outbox } from "./tables.ts";
import type { Topic } from "./topic.ts";

const CHECK_MS = 250;
/** How often the table is read when this process has stored nothing lately, for retries and other processes' events. */
const IDLE_CHECK_MS = 2000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60 * 60_000;

type AfterCommit = () => void;

interface Handler<Payload> {
  /** The name is stored with the events that wait for this handler, so it must not change once released. */
  readonly name: string;
  /** Selects the events to handle, which by default is all of them. An event that no handler takes is never stored. */
  takes?(payload: Payload): boolean;
  /**
   * Writes made with `tx` take effect exactly once. Any other effect may be repeated after a failure or a crash. Events
   * may come out of order, and the rows that they name may be gone. It may return a function to call after the commit.
   */
  handle(tx: Db, payload: Payload): Promise<AfterCommit | undefined> | Promise<void>;
}

/** Events that must not be lost. Each is stored with the change that it tells of, and any process may handle it. */
export interface Events {
  on<Payload>(topic: Topic<Payload>, handler: Handler<Payload>): void;
  /**
   * Returns the write that stores the event, to run in the change's transaction, or undefined if no handler takes it.
   */
  prepare<Payload>(topic: Topic<Payload>, payload: Payload): ((tx: Db) => Promise<void>) | undefined;
  stop(): Promise<void>;
}

/** `embedded` says that no other process can store an event, so that an empty table need not be read again. */
export function startEvents(db: Db, clock: Clock, log: Log, { embedded = false } = {}): Events {
  const handlers = new Map<string, { topic: string; handler: Handler<never> }>();
  let storedAt = -Infinity;
  let checkedAt = -Infinity;
  let isKnownEmpty = false;
  let stopping = false;
  let stopChecking: (() => Promise<void>) | undefined;

  /** Locks, handles and deletes a row in one transaction, so a crash undoes all three. Returns nothing if none is due. */
  async function handleOne(tx: Db): Promise<{ afterCommit?: AfterCommit } | undefined> {
    const [event] = await tx
      .select()
      .from(outbox)
      .where(and(lte(outbox.dueAt, clock.now()), inArray(outbox.handler, [...handlers.keys()])))
      .orderBy(outbox.dueAt, outbox.id)
      .limit(1)
      .for("update", { skipLocked: true });
    const { handler } = (event && handlers.get(event.handler)) ?? {};
    if (!event || !handler) return undefined;
    let afterCommit: AfterCommit | undefined;
    try {
      await tx.transaction(async (savepoint) => {
        afterCommit = (await handler.handle(savepoint, event.payload as never)) ?? undefined;
      });
    } catch (err) {
      const failures = event.failures + 1;
      log.error({ err, handler: event.handler, failures }, "An event's handler failed, and will be tried again");
      const dueAt = clock.now() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** event.failures);
      await tx.update(outbox).set({ failures, dueAt }).where(eq(outbox.id, event.id));
      return {};
    }
    await tx.delete(outbox).where(eq(outbox.id, event.id));
    return { afterCommit };
  }

  // The embedded database runs one transaction at a time, so no event can be stored between the count and the note.
  const noteIfEmpty = (): Promise<void> =>
    db.transaction(async (tx) => {
      isKnownEmpty = (await tx.$count(outbox)) === 0;
    });

  async function check(): Promise<void> {
    const now = clock.now();
    const isQuiet = now - storedAt > IDLE_CHECK_MS && now - checkedAt < IDLE_CHECK_MS;
    if (isQuiet || isKnownEmpty) return;
    checkedAt = now;
    while (!stopping) {
      const handled = await db.transaction(handleOne);
      if (!handled) return embedded ? noteIfEmpty() : undefined;
      handled.afterCommit?.();
      // The embedded database would otherwise let no request in until the last event was done.
      await nextLoop();
    }
  }

  return {
    on(topic, handler) {
      const key = `${topic.name}/${handler.name}`;
      if (handlers.has(key)) throw new Error(`Two handlers are both named ${key}`);
      handlers.set(key, { topic: topic.name, handler });
      stopChecking ??= clock.every(CHECK_MS, check);
    },
    prepare({ name }, payload) {
      const takers: string[] = [];
      for (const [key, { topic, handler }] of handlers) {
        if (topic === name && (handler.takes?.(payload as never) ?? true)) takers.push(key);
      }
      if (takers.length === 0) return undefined;
      return async (tx) => {
        storedAt = clock.now();
        isKnownEmpty = false;
        await tx.insert(outbox).values(takers.map((handler) => ({ handler, payload, dueAt: storedAt })));
      };
    },
    async stop() {
      stopping = true;
      await stopChecking?.();
    },
  };
}
