import { byId, on } from "../dom.ts";
import { replace } from "./changing.ts";

const VISIBLE_MS = 5000;
const HIDDEN_MS = 30_000;
const ENDS_SESSION = "[action^='/account/sign-out'], [action='/account/delete']";

/** Keeps the inbox and its counts up to date by polling, so that no page needs a second stream. */
export function watchInbox(): void {
  if (!byId("account-pill")?.querySelector(".face")) return;
  let askedAt = Date.now();

  async function refresh(): Promise<void> {
    askedAt = Date.now();
    // With this header the server skips the queries that only a whole page needs.
    const response = await fetch(`/inbox/state?place=${byId("inbox")?.dataset.place}`, {
      headers: { "HX-Request": "true" },
    });
    if (!response.ok) return;
    const news = new DOMParser().parseFromString(await response.text(), "text/html");
    const [before, summary] = [count(), summaryOf(news)];
    for (const part of [byId("inbox"), byId("inbox-count")]) if (part) replace(part, news.getElementById(part.id));
    showCount();
    if (count() !== before) byId("inbox-announcer")?.replaceChildren(count() > before ? summary : "");
  }

  const tryRefresh = (): void => void refresh().catch(() => {});
  setInterval(() => (!document.hidden || Date.now() - askedAt >= HIDDEN_MS) && tryRefresh(), VISIBLE_MS);
  on("visibilitychange", tryRefresh);
  // The page that follows has no player, and so does not load this script. If it has one after all, it sets the badge again.
  on("submit", ({ target }) => {
    if ((target as Element).matches(ENDS_SESSION)) navigator.setAppBadge?.(0).catch(() => {});
  });
  showCount();
}

function count(): number {
  return Number(byId("inbox-count")?.dataset.count ?? 0);
}

/** What a screen reader says when an item arrives, such as "Inbox, 2 waiting". */
function summaryOf(news: Document): string {
  return ["inbox", "inbox-count"].map((id) => news.getElementById(id)?.getAttribute("aria-label")).join(", ");
}

function showCount(): void {
  document.title = (count() > 0 ? `(${count()}) ` : "") + document.title.replace(/^\(\d+\) /, "");
  navigator.setAppBadge?.(count()).catch(() => {});
}
