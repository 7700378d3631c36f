import { all, byId } from "../dom.ts";
import { say } from "../notice.ts";
import { emit } from "../signals.ts";
import { dataOf, onHtmx } from "./htmx.ts";

function numberIn(html: string, name: string): number {
  return Number(new RegExp(`data-${name}="(\\d+)"`).exec(html)?.[1]);
}

/** Keeps updates in order, since a command's answer and the stream can cross, and follows each one through. */
export function applyUpdates(): void {
  // A match that already had a rematch when it was opened is being looked back on.
  const followed = dataOf("status").next;

  onHtmx("before:swap", ({ ctx, tasks }) => {
    const shown = Number(dataOf("status").version);
    const version = numberIn(ctx.text ?? "", "version");
    const since = numberIn(ctx.text ?? "", "since");
    // What has no version, such as the number of watchers, always fits.
    const fits = Number.isNaN(since) ? !(version < shown) : since === shown;
    if (!fits) {
      // A refusal's message still holds when its board is out of date.
      tasks.splice(0, tasks.length, ...tasks.filter(({ target }) => target.matches("[role=alert]")));
      if (version > shown) emit("doubt");
    } else if (version > shown) {
      say();
    }
  });

  onHtmx("after:swap", () => {
    const { next, phase } = dataOf("status");
    document.title = dataOf("match").title?.replace("#", () => all("#words h1")[0]?.textContent ?? "") ?? "";
    if (phase === "over") byId<HTMLDialogElement>("leave-dialog")?.close();
    if (next && next !== followed) location.replace(next);
    emit("drawn");
  });
}
