import { once } from "node:events";
import type { ServerResponse } from "node:http";

/** A reader this far behind is dropped. Reconnecting gives it the present state, which is all it needs. */
const MOST_BUFFERED_BYTES = 256 * 1024;

// Streams write to Node's own response: Hono's helper costs three times the memory and hides failed writes.

/**
 * An answer that is queued behind another hears nothing if the connection closes, so as a stream it would be kept and
 * counted for ever. It waits here, where nothing holds on to it.
 */
export async function ownConnection(response: ServerResponse): Promise<void> {
  if (!response.socket) await once(response, "socket");
}

export function beginStream(response: ServerResponse): void {
  response.writeHead(200, {
    "Content-Type": "text/event-stream; charset=utf-8",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
  });
  response.flushHeaders();
}

export function htmlEvent(html: string): string {
  return `data: ${html.replace(/\r\n?|\n/g, "\ndata: ")}\n\n`;
}

/** A real event, since a comment line would not reach the page's watchdog. */
export const HEARTBEAT_EVENT = "event: heartbeat\ndata:\n\n";

export const SIGNED_OUT_EVENT = "event: signed-out\ndata:\n\n";

/** An event that many get is given as bytes, so that it is encoded once. */
export function sendEvent(response: ServerResponse, event: string | Buffer): void {
  if (response.writableLength > MOST_BUFFERED_BYTES) response.destroy();
  if (response.destroyed || response.writableEnded) return;
  // Uncorking sends it now. Node would otherwise hold it until all that is under way had been rendered too.
  response.cork();
  response.write(event);
  response.uncork();
}
