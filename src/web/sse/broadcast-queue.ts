import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { chunkOf, sendChunk } from "./event-stream.ts";

/** A few milliseconds of writing, after which players' requests get a turn. */
const WRITES_PER_TURN = 200;

/** Sends one event to many, after whatever is more urgent. Each reader gets its events in the order queued. */
export type CrowdQueue = (responses: readonly ServerResponse[], event: string) => void;

export function createCrowdQueue(): CrowdQueue {
  let queue: Promise<unknown> = Promise.resolve();
  return (responses, event) => {
    const chunk = chunkOf(event);
    queue = queue.then(async () => {
      for (const [index, response] of responses.entries()) {
        if (index % WRITES_PER_TURN === 0) await nextTurn();
        sendChunk(response, chunk);
      }
    });
  };
}
