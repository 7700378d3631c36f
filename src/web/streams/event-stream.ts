import type { ServerResponse } from "node:http";

/** A reader this far behind is dropped. Reconnecting gives it the present state, which is all it needs. */
const MOST_BUFFERED_BYTES = 256 * 1024;

// Streams write to Node's own response: Hono's helper costs three times the memory and hides failed writes.

export function beginStream(response: ServerResponse): void {
  // The body then ends with the connection, so an event needs no framing and can go straight to the socket.
  response.removeHeader("Transfer-Encoding");
  response.writeHead(200, {
    "Content-Type": "text/event-stream; charset=utf-8",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
    Connection: "close",
  });
  response.flushHeaders();
}

export function htmlEvent(html: string): string {
  return `data: ${html.replace(/\r\n?|\n/g, "\ndata: ")}\n\n`;
}

/** A real event, since a comment line would not reach the page's watchdog. */
export const HEARTBEAT_EVENT = "event: heartbeat\ndata:\n\n";

export const SIGNED_OUT_EVENT = "event: signed-out\ndata:\n\n";

export function sendEvent(response: ServerResponse, event: string | Buffer): void {
  if (response.writableLength > MOST_BUFFERED_BYTES) response.destroy();
  else if (!response.destroyed && !response.writableEnded) (response.socket ?? response).write(event);
}
