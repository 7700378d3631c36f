import htmx, { type HtmxRequestCtx } from "htmx.org/dist/htmx.esm.js";
import "htmx.org/dist/ext/hx-sse.js";
import { byId } from "../dom.ts";

Object.assign(htmx.config, {
  history: false,
  includeIndicatorCSS: false,
  defaultTimeout: 10_000,
  // Scripts set these attributes, and an update must not undo them.
  morphIgnore: ["data-htmx-powered", "tabindex", "style", "data-aimed", "data-covered"],
  // connection.ts reconnects and pauses the stream itself, because the extension never retries a first attempt and
  // never resumes after a tab was hidden.
  sse: { reconnect: false, pauseOnBackground: false },
});

export { htmx };

interface Detail {
  readonly ctx: HtmxRequestCtx & { readonly text?: string };
  readonly tasks: { readonly target: Element }[];
  readonly connection: { readonly abortController: { abort(): void } };
}

export function onHtmx(type: string, listener: (detail: Detail, event: Event) => void): void {
  document.addEventListener(`htmx:${type}`, (event) => listener((event as CustomEvent<Detail>).detail, event));
}

export function isCommand({ request }: HtmxRequestCtx): boolean {
  return request.method === "POST";
}

/** Whether the request came back from this server, and not from a proxy's error page or not at all. */
export function isAnswer({ response, text }: Detail["ctx"]): boolean {
  return Boolean(response?.raw.ok || text?.includes("hx-swap-oob"));
}

/** What the server wrote on the match's root element, or on its status. */
export function dataOf(id: "match" | "status"): DOMStringMap {
  return byId(id)?.dataset ?? {};
}
