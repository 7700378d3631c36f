import type { IncomingMessage, ServerResponse } from "node:http";

/**
 * Calls back once, when an exchange is over. Its own `close` is not enough: that may have gone by while the request
 * waited, and an answer that is still queued behind another when the connection closes never has one.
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
