import type { JSX } from "hono/jsx/jsx-runtime";
import type { Script } from "../layout/asset-names.ts";
import type { Refresh } from "../layout/layout.tsx";

/** How a page with no stream polls for changes. */
export interface Watch {
  /** The address that responds to htmx with whatever has changed. */
  readonly url: string;
  /** Whether figures are still being worked out, which takes only moments. */
  readonly pending?: boolean;
}

/** Tells the page's script where to poll, and how often. With no address it is a placeholder for an update to fill. */
export function Refresher({ url, pending }: Partial<Watch>): JSX.Element {
  return <span id="refresh" hidden hx-swap="none" data-url={url} data-seconds={pending ? 2 : 10} />;
}

/** With scripts off, a page of results reloads instead. It does so rarely, since a reload loses the reader's place. */
export function resultsRefresh(url: string, pending = false): Refresh {
  return { url, seconds: pending ? 5 : 60 };
}

/** The `Layout` props that keep a page of results up to date, with scripts on or off. */
export function watching(url: string, pending = false): { scripts: readonly Script[]; refresh: Refresh } {
  return { scripts: ["page.js", "hunt.js"], refresh: resultsRefresh(url, pending) };
}
