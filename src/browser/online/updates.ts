import { all, byId } from "../dom.ts";
import { say } from "../notice.ts";
import { emit } from "../signals.ts";
import { dataOf, onHtmx } from "./htmx.ts";

function numberIn(html: string, name: string): number {
  return Number(new RegExp(`data-${name}="(\\d+)"`).exec(html)?.[1]);
}

/**
 * Drops updates that arrive out of order, since a response and the stream can overtake each other. After each update it
 * sets the title, follows a new rematch and emits `drawn`.
 */
export function applyUpdates(): void {
  // Do not redirect to a rematch that already existed when the page was opened: the player came to see this match.
  const followed = dataOf("status").next;

  onHtmx("before:swap", ({ ctx, tasks }) => {
    const shown = Number(dataOf("status").version);
    const version = numberIn(ctx.text ?? "", "version");
    const since = numberIn(ctx.text ?? "", "since");
    // An update with no version, such as the number of watchers, is always applied.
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
