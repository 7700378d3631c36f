import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createSerial } from "../../platform/serial.ts";
import { sendEvent } from "./event-stream.ts";

/** This many writes take a few milliseconds, after which players' requests get a turn. */
const WRITES_PER_TURN = 200;

/** Sends one event to many streams, letting urgent work go first. Each stream gets its events in the order queued. */
export type BroadcastQueue = (responses: readonly ServerResponse[], event: string) => void;

export function createBroadcastQueue(): BroadcastQueue {
  const serial = createSerial();
  return (responses, event) => {
    const bytes = Buffer.from(event);
    void serial(async () => {
      for (const [index, response] of responses.entries()) {
        if (index % WRITES_PER_TURN === 0) await nextTurn();
        sendEvent(response, bytes);
      }
    });
  };
}
