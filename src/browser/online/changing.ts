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

/** What pressing a link or a button does. */
function purposeOf(control: Element | undefined): string {
  const { href, form, value } = (control ?? {}) as Partial<HTMLAnchorElement & HTMLButtonElement>;
  return `${href} ${form?.action} ${value}`;
}

/** The focus stays on the control that does the same, since the one in the same place may now answer another friend. */
export function replace(part: HTMLElement, next: HTMLElement | null): void {
  if (part.isEqualNode(next)) return;
  const before = all("a, button", part);
  const at = before.indexOf(document.activeElement as HTMLElement);
  part.replaceWith(next ?? "");
  if (!next || at < 0) return;
  const after = all("a, button", next);
  const same = [after[at], ...after].find((control) => purposeOf(control) === purposeOf(before[at]));
  // If it has gone, a link near its place is safe to press by mistake.
  (same ?? after.slice(0, at + 1).findLast((control) => control.matches("a")))?.focus();
}
