import type { ServerResponse } from "node:http";
import type { Clock } from "../../platform/clock.ts";
import { beginStream, HEARTBEAT_EVENT, sendEvent } from "./event-stream.ts";

const HEARTBEAT_MS = 15_000;

/** Keeps every open stream alive, whatever it carries. */
export interface Heartbeats {
  /** Begins the stream, and looks after it until it closes. */
  adopt(response: ServerResponse, firstEvent: string): void;
  /** Puts off the next heartbeat, because the stream carried an update at that time and its page has fired since. */
  postpone(response: ServerResponse, sentAt: number): void;
  /** Ends every stream, and any that comes later. */
  stop(): Promise<void>;
}

export function startHeartbeats(clock: Clock): Heartbeats {
  const beats = new Map<ServerResponse, { at: number; backlog: number }>();
  let stopped = false;

  const stop = clock.every(1000, () => {
    const now = clock.now();
    for (const [response, beat] of beats) {
      if (now - beat.at < HEARTBEAT_MS) continue;
      // Drop the stream if data was already waiting at the last heartbeat, and the backlog has not shrunk since.
      if (beat.backlog > 0 && response.writableLength >= beat.backlog) response.destroy();
      beat.at = now;
      beat.backlog = response.writableLength;
      sendEvent(response, HEARTBEAT_EVENT);
    }
  });

  return {
    adopt(response, firstEvent) {
      beginStream(response);
      sendEvent(response, firstEvent);
      beats.set(response, { at: clock.now(), backlog: 0 });
      response.once("close", () => beats.delete(response));
      if (stopped) response.end();
    },
    postpone(response, sentAt) {
      const beat = beats.get(response);
      if (beat) beat.at = Math.max(beat.at, sentAt);
    },
    async stop() {
      stopped = true;
      await stop();
      for (const response of beats.keys()) response.end();
    },
  };
}
