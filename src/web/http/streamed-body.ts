import type { WebContext } from "./context.ts";
import { inTurn, type QueueParts } from "./page-queue.ts";

/** How long one turn goes on gathering pieces. */
const TURN_MS = 8;

/** Returns a body that is produced only as fast as it is read, in short turns in the page queue. */
export function streamedBody(c: WebContext, parts: QueueParts, pieces: AsyncIterator<string>): ReadableStream {
  async function gather(body: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const until = performance.now() + TURN_MS;
    let text = "";
    let piece: IteratorResult<string>;
    do {
      piece = await pieces.next();
      if (!piece.done) text += piece.value;
    } while (!piece.done && performance.now() < until);
    body.enqueue(Buffer.from(text));
    if (piece.done) body.close();
  }

  return new ReadableStream({ pull: (body) => inTurn(c, parts, () => gather(body)) }, { highWaterMark: 0 });
}
