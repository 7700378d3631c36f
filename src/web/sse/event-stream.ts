import { once } from "node:events";
import type { ServerResponse } from "node:http";

/** A reader this far behind is dropped. Reconnecting gives it the present state, which is all it needs. */
const MOST_BUFFERED_BYTES = 256 * 1024;

// Streams write to Node's own response: Hono's helper costs three times the memory and hides failed writes.

/**
 * Waits until the response has its socket. A response that is queued behind another gets no `close` event if the
 * connection closes, so as a stream it would be kept and counted for ever. While it waits here, nothing refers to it.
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

/** The heartbeat is a real event, since an SSE comment would not reach the page's watchdog. */
export const HEARTBEAT_EVENT = "event: heartbeat\ndata:\n\n";

export const SIGNED_OUT_EVENT = "event: signed-out\ndata:\n\n";

/** Pass an event for many streams as a `Buffer`, so that it is encoded only once. */
export function sendEvent(response: ServerResponse, event: string | Buffer): void {
  if (response.writableLength > MOST_BUFFERED_BYTES) response.destroy();
  if (response.destroyed || response.writableEnded) return;
  // Uncorking sends the event now. Node would otherwise hold it until the other viewers' updates had been rendered.
  response.cork();
  response.write(event);
  response.uncork();
}
