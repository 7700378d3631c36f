import { remainingText } from "../../../views/tournaments/time-text.ts";
import { all, byId, on } from "../dom.ts";
import { say } from "../notice.ts";
import { replace } from "../online/changing.ts";

// Keeps a tournament's page or its big screen up to date, and takes an entrant to their match.

const POLL_MS = 1500;
const TIMEOUT_MS = 10_000;

const { stage } = byId("pulse")?.dataset ?? {};
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// Someone who presses Back in their match would soon forfeit it, so Back and a reload lead to it again.
const runningMatch = navigation?.type === "navigate" ? undefined : all<HTMLAnchorElement>("a[data-current]")[0]?.href;
const deadlines = new WeakMap<HTMLElement, number>();

function showTime(): void {
  for (const clock of all("[data-left]")) {
    const deadline = deadlines.get(clock) ?? Date.now() + Number(clock.dataset.left);
    deadlines.set(clock, deadline);
    const text = remainingText(Math.max(0, deadline - Date.now()), document.documentElement.lang);
    if (clock.textContent !== text) clock.textContent = text;
  }
}

/** A hidden tab only changes its title, since opening the match would tell the server that its player has come. */
function follow(): void {
  const pulse = byId("pulse");
  const { go = runningMatch, title, stage: latest } = pulse?.dataset ?? {};
  if (title) document.title = title;
  if (document.hidden || !pulse) return;
  // After a refused form the page's address is the form's, so the page is opened afresh and not reloaded.
  if (go) location.assign(go);
  else if (latest !== stage && !byId("end-dialog")) location.replace(pulse.dataset.page ?? "");
}

async function refresh(url: string): Promise<void> {
  // With this header the server skips the queries that only a whole page needs.
  const response = await fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status >= 500) throw new Error("The server is away");
  if (response.status !== 200) return;
  const news = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of all("[data-live]")) replace(part, news.getElementById(part.id));
  showTime();
  follow();
}

// Each wait starts from an answer, not from a timer: browsers slow down chains of timers in a hidden tab.
function askLater(failures = 0): void {
  // One failed request says little, so the player is told of the second in a row.
  say(failures > 1 ? byId("connection")?.dataset.lost : "", "connection");
  setTimeout(() => {
    const url = byId("pulse")?.dataset.url;
    if (url)
      refresh(url).then(
        () => askLater(),
        () => askLater(failures + 1),
      );
  }, POLL_MS);
}

showTime();
setInterval(showTime, 250);
on("visibilitychange", follow);
// A page that comes back from the browser's cache may name a match that has ended since.
addEventListener("pageshow", ({ persisted }) => (persisted ? location.reload() : follow()));
askLater();
