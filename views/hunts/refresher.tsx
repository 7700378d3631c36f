import type { JSX } from "hono/jsx/jsx-runtime";
import type { Script } from "../layout/asset-names.ts";
import type { Refresh } from "../layout/layout.tsx";

/** How a page with no stream keeps up with what it shows. */
export interface Watch {
  /** Answers htmx with whatever has changed. */
  readonly url: string;
  /** Whether figures are still being worked out, which takes only moments. */
  readonly pending?: boolean;
}

/** Tells the page's script where to ask for changes, and how often. With no address it is a place for one to come. */
export function Refresher({ url, pending }: Partial<Watch>): JSX.Element {
  return <span id="refresh" hidden hx-swap="none" data-url={url} data-seconds={pending ? 2 : 10} />;
}

/** With scripts off, results reload instead. They do it seldom, since a reload loses the reader's place. */
export function resultsRefresh(url: string, pending = false): Refresh {
  return { url, seconds: pending ? 5 : 60 };
}

/** What the layout of a page of results needs to keep up, with scripts on or off. */
export function watching(url: string, pending = false): { scripts: readonly Script[]; refresh: Refresh } {
  return { scripts: ["page.js", "hunt.js"], refresh: resultsRefresh(url, pending) };
}
