import type { IncomingMessage, ServerResponse } from "node:http";

/**
 * Calls back once, when a response has ended or its connection has closed. The response's `close` event is not enough:
 * it may have fired while the request waited, and it never fires for a response that is still queued behind another.
 */
export function whenOver({ socket }: IncomingMessage, response: ServerResponse, over: () => void): void {
  let ended = false;
  function end(): void {
    if (ended) return;
    ended = true;
    socket.off("close", end);
    over();
  }

  socket.once("close", end);
  response.once("close", end);
  if (socket.destroyed) end();
}
