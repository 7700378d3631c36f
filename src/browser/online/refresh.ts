import { byId, on } from "../dom.ts";
import { htmx, onHtmx } from "./htmx.ts";
import { browserZone } from "./zone.ts";

/** Keeps a hunt's page, which has no stream, up to date and in the browser's time zone. */
export function keepFresh(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function askLater(): void {
    clearTimeout(timer);
    timer = setTimeout(ask, 1000 * Number(byId("refresh")?.dataset.seconds ?? 10));
  }

  function ask(): void {
    const url = byId("refresh")?.dataset.url;
    askLater();
    if (url && !document.hidden) void htmx.ajax("GET", url, { source: "#refresh" });
  }

  onHtmx("config:request", ({ ctx }) => (ctx.request.body as FormData).set("zone", browserZone()));
  onHtmx("after:swap", askLater);
  on("visibilitychange", ask);
  if ((document.documentElement.dataset.zone ?? "UTC") === browserZone()) askLater();
  else ask();
}
