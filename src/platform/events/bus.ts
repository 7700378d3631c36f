import { setTimeout as pause } from "node:timers/promises";
import type { Database } from "../db/database.ts";
import type { Log } from "../log.ts";

export interface BusListener {
  /** The thing with this id has reached this version, in some process, possibly this one. */
  changed?(id: string, version: number): void;
  /** Whatever is remembered about the thing with this id, which has no version, is out of date. */
  expired?(id: string): void;
  /** Notices may have gone by unheard. */
  missed(): void;
}

/** Carries word of changes between processes. A notice can be lost, so listeners must also heal by themselves. */
export interface Bus {
  publish(id: string, version: number): void;
  /** This process's listeners hear of it at once. */
  expire(id: string): void;
  subscribe(listener: BusListener): void;
}

/** Keeps a payload well under Postgres's 8,000 bytes. */
const NOTICES_PER_PAYLOAD = 150;
/** A busy process sends this seldom, since a batch costs as much as a shot. A lone notice goes at once. */
const BATCH_MS = 15;

export async function createBus(database: Database, log: Log): Promise<Bus> {
  const listeners: BusListener[] = [];
  const waiting: string[] = [];
  let sending = false;

  async function send(): Promise<void> {
    sending = true;
    while (waiting.length > 0) {
      await database
        .notify(waiting.splice(0, NOTICES_PER_PAYLOAD).join(" "))
        .catch((err: unknown) => log.warn({ err }, "Other processes could not be told of a change"));
      if (waiting.length < NOTICES_PER_PAYLOAD) await pause(BATCH_MS, undefined, { ref: false });
    }
    sending = false;
  }

  function post(notice: string): void {
    waiting.push(notice);
    if (!sending) void send();
  }

  function receive(payload: string): void {
    for (const notice of payload.split(" ")) {
      const [id = "", version] = notice.split(":");
      for (const listener of listeners) {
        if (version === undefined) listener.expired?.(id);
        else listener.changed?.(id, Number(version));
      }
    }
  }

  await database.listen(receive, () => {
    for (const listener of listeners) listener.missed();
  });
  return {
    publish: (id, version) => post(`${id}:${version}`),
    expire(id) {
      receive(id);
      post(id);
    },
    subscribe: (listener) => void listeners.push(listener),
  };
}
