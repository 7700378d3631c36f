import type { JSX } from "hono/jsx/jsx-runtime";
import { Refresher, type Watch } from "../../../views/hunts/refresher.tsx";
import { outOfBand } from "../../../views/ui/out-of-band.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { WebContext } from "./context.ts";
import { isHtmx } from "./responses.tsx";

const DIGEST_LENGTH = 12;

/** The address carries a digest of what the page shows, so that the server can tell when nothing has changed. */
export function watchOf(path: string, shown: unknown, pending = false): Watch {
  const seen = hashOf(JSON.stringify(shown)).slice(0, DIGEST_LENGTH);
  return { url: `${path}${path.includes("?") ? "&" : "?"}seen=${seen}`, pending };
}

export function asksForChanges(c: WebContext): boolean {
  return isHtmx(c) && c.req.query("seen") !== undefined;
}

/** Responds with the parts as out-of-band swaps, or with 204 if the page already shows them. */
export function respondWithChanges(c: WebContext, watch: Watch, parts: readonly JSX.Element[]): Response {
  if (watch.url.endsWith(`seen=${c.req.query("seen")}`)) return c.body(null, 204);
  return c.html(outOfBand([...parts, <Refresher {...watch} />]));
}
