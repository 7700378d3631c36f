import { setTimeout as pause } from "node:timers/promises";
import type { Database } from "../db/database.ts";
import type { Log } from "../log.ts";
import { newToken } from "../tokens.ts";
import type { Topic } from "./topic.ts";

/**
 * Carries notices to every process. A notice can be lost, so a listener must also be able to catch up by itself. What
 * must not be lost goes through `Events`.
 */
export interface Bus {
  /** This process's listeners are called at once. A notice must be under 100 characters as JSON. */
  publish<Notice>(topic: Topic<Notice>, notice: Notice): void;
  on<Notice>(topic: Topic<Notice>, listener: (notice: Notice) => void): void;
  /** Called after a reconnect, when notices from other processes may have been lost. */
  onMissed(listener: () => void): void;
}

type Entry = [topic: string, notice: unknown];

/** Keeps a payload under Postgres's limit of 8,000 bytes. */
const NOTICES_PER_PAYLOAD = 60;
/** A busy process waits this long between payloads, since each costs as much as a shot. A lone notice goes at once. */
const BATCH_MS = 15;
/** The wait is longer until another process has been heard from, since most servers are one process. */
const SOLE_BATCH_MS = 1000;

export async function createBus(database: Database, log: Log): Promise<Bus> {
  const self = newToken();
  const listeners = new Map<string, ((notice: never) => void)[]>();
  const missedListeners: (() => void)[] = [];
  const waiting: Entry[] = [];
  let sending = false;
  let hasPeers = false;

  function deliver([name, notice]: Entry): void {
    for (const listener of listeners.get(name) ?? []) listener(notice as never);
  }

  function notify(entries: readonly Entry[]): Promise<void> {
    return database
      .notify(`${self}${JSON.stringify(entries)}`)
      .catch((err: unknown) => log.warn({ err }, "Other processes could not be told of a change"));
  }

  async function sendWaiting(): Promise<void> {
    sending = true;
    while (waiting.length > 0) {
      while (waiting.length > NOTICES_PER_PAYLOAD) await notify(waiting.splice(0, NOTICES_PER_PAYLOAD));
      await notify(waiting.splice(0));
      await pause(hasPeers ? BATCH_MS : SOLE_BATCH_MS, undefined, { ref: false });
    }
    sending = false;
  }

  // A payload is its sender's id followed by a JSON list. An older release's payload has another form, and is ignored.
  function receive(payload: string): void {
    if (payload.startsWith(self) || payload[self.length] !== "[") return;
    if (!hasPeers) void notify([]);
    hasPeers = true;
    for (const entry of JSON.parse(payload.slice(self.length))) deliver(entry);
  }

  await database.listen(receive, () => {
    // An empty list makes this process known to the others.
    void notify([]);
    for (const listener of missedListeners) listener();
  });
  return {
    publish({ name }, notice) {
      const entry: Entry = [name, notice];
      deliver(entry);
      waiting.push(entry);
      if (!sending) void sendWaiting();
    },
    on: ({ name }, listener) => void listeners.set(name, [...(listeners.get(name) ?? []), listener]),
    onMissed: (listener) => void missedListeners.push(listener),
  };
}
