import { shortTimeLeft } from "../../../views/matches/short-time.ts";
import { byId, on } from "../dom.ts";
import { hear } from "../signals.ts";

// On a daily match's page, this keeps the time left, the plan's field, the inbox and the app's badge up to date.

let reading: string | undefined;
let deadline = 0;
/** How many moves had been made when the plan in the field was sent. */
let sentAtMove: string | undefined;
let isResultOpened = false;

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
  if (byId("status")?.dataset.phase === "over" && !document.hidden && !isResultOpened) {
    isResultOpened = true;
    const body = new URLSearchParams({ subject: path.replace("/m/", "") });
    const sending = fetch("/inbox/open", { method: "POST", body, redirect: "manual", keepalive: true });
    // After a failure, the next update tries again.
    isResultOpened = (await sending.catch(() => undefined))?.type === "opaqueredirect";
  }
  await showBadge();
}

/** An update keeps what was typed, so the field would go on showing a plan that ended with its first shot. */
function clearFiredPlan(): void {
  const form = byId<HTMLFormElement>("plan");
  if (sentAtMove === undefined || sentAtMove === movesOf(form)) return;
  sentAtMove = undefined;
  form?.reset();
}

function movesOf(form: HTMLFormElement | null): string | undefined {
  return form?.querySelector<HTMLInputElement>("[name=since]")?.value;
}

on("submit", ({ target }) => {
  if (target === byId("plan")) sentAtMove = movesOf(byId("plan"));
});
on("input", () => {
  sentAtMove = undefined;
});
hear("drawn", clearFiredPlan);

const tryUpdate = (): void => void updateInbox().catch(() => {});
tryUpdate();
hear("drawn", tryUpdate);
on("visibilitychange", tryUpdate);
show();
hear("drawn", show);
setInterval(show, 10_000);
