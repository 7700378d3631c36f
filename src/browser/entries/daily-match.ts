import { shortTimeLeft } from "../../../views/matches/short-time.ts";
import { byId, on } from "../dom.ts";
import { hear } from "../signals.ts";

// On a daily match's page, this counts the time down, and keeps the inbox and the installed app's badge up to date.

let reading: string | undefined;
let deadline = 0;

function show(): void {
  const clock = byId("time-left");
  if (!clock) return;
  const latest = `${byId("status")?.dataset.version} ${clock.dataset.remaining}`;
  if (latest !== reading) deadline = Date.now() + Number(clock.dataset.remaining);
  reading = latest;
  const left = Math.max(0, deadline - Date.now());
  const text = shortTimeLeft(left, document.documentElement.lang);
  if (clock.textContent !== text) clock.textContent = text;
}

async function showBadge(): Promise<void> {
  if (!navigator.setAppBadge) return;
  const response = await fetch("/inbox/state", { headers: { "HX-Request": "true" } });
  if (response.ok) await navigator.setAppBadge(Number(/data-count="(\d+)"/.exec(await response.text())?.[1]));
}

/** A result leaves the inbox once its player has had it on the screen. */
async function updateInbox(): Promise<void> {
  const { seated, path = "" } = byId("match")?.dataset ?? {};
  if (seated === undefined) return;
  if (byId("status")?.dataset.phase === "over" && !document.hidden) {
    const body = new URLSearchParams({ subject: path.replace("/m/", "") });
    await fetch("/inbox/open", { method: "POST", body, redirect: "manual", keepalive: true });
  }
  await showBadge();
}

const tryUpdate = (): void => void updateInbox().catch(() => {});
tryUpdate();
hear("drawn", tryUpdate);
on("visibilitychange", tryUpdate);
show();
hear("drawn", show);
setInterval(show, 10_000);
