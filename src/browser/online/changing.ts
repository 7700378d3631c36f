import { all, on } from "../dom.ts";

const FIRST_MS = 700;
const EVERY_MS = 5000;

/** Keeps the elements marked `data-changing` up to date, by fetching the page again while it is visible. */
export function refreshChanging(): void {
  async function refresh(): Promise<void> {
    const parts = all("[data-changing]");
    if (document.hidden || parts.length === 0) return;
    const response = await fetch(location.href);
    // The page itself is gone, as an invitation is once its room has filled or closed.
    if (response.redirected || response.status === 410) return location.reload();
    if (!response.ok) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of parts) replace(part, page.getElementById(part.id));
  }

  const tryRefresh = (): void => void refresh().catch(() => {});
  setInterval(tryRefresh, EVERY_MS);
  // Refresh once early, because this page may have been rendered before the server heard that the player had left a
  // quick-match table.
  setTimeout(tryRefresh, FIRST_MS);
  on("visibilitychange", tryRefresh);
}

/** Back can show a page as it was left. One marked `data-reloads` shows progress that has probably changed since. */
export function reloadOnReturn(): void {
  addEventListener("pageshow", ({ persisted }) => persisted && all("[data-reloads]").length > 0 && location.reload());
}

export function replace(part: HTMLElement, next: HTMLElement | null): void {
  if (part.isEqualNode(next)) return;
  const focused = all("a, button", part).indexOf(document.activeElement as HTMLElement);
  part.replaceWith(next ?? "");
  if (next) all("a, button", next)[focused]?.focus();
}
