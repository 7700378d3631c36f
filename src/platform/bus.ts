import type { Database } from "./database.ts";
import type { Log } from "./log.ts";

export interface BusListener {
  /** The thing with this id has reached this version, in some process, possibly this one. */
  changed(id: string, version: number): void;
  /** Changes may have gone by unheard. */
  missed(): void;
}

/** Carries word of changes between processes. A notice can be lost, so listeners also compare versions. */
export interface Bus {
  publish(id: string, version: number): void;
  subscribe(listener: BusListener): void;
}

/** Keeps a payload well under Postgres's 8,000 bytes. */
const NOTICES_PER_PAYLOAD = 150;

export async function createBus(database: Database, log: Log): Promise<Bus> {
  const listeners: BusListener[] = [];
  const waiting: string[] = [];
  let sending = false;

  // Whatever is published while one batch is on its way goes together in the next.
  async function send(): Promise<void> {
    sending = true;
    while (waiting.length > 0) {
      await database
        .notify(waiting.splice(0, NOTICES_PER_PAYLOAD).join(" "))
        .catch((err: unknown) => log.warn({ err }, "Other processes could not be told of a change"));
    }
    sending = false;
  }

  function receive(payload: string): void {
    for (const notice of payload.split(" ")) {
      const [id = "", version] = notice.split(":");
      for (const listener of listeners) listener.changed(id, Number(version));
    }
  }

  await database.listen(receive, () => {
    for (const listener of listeners) listener.missed();
  });
  return {
    publish(id, version) {
      waiting.push(`${id}:${version}`);
      if (!sending) void send();
    },
    subscribe: (listener) => void listeners.push(listener),
  };
}
