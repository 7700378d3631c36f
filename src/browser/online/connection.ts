import { all, byId } from "../dom.ts";
import { say } from "../notice.ts";
import { hear } from "../signals.ts";
import { dataOf, htmx, isCommand, onHtmx } from "./htmx.ts";
import { rankTabs } from "./tabs.ts";

/** The server's heartbeat comes every 15 s. */
const DEAD_AFTER_MS = 20_000;
const ATTEMPT_MS = 10_000;
/** An attempt that takes longer than this is worth telling the player about. */
const SLOW_MS = 3000;
const RECENT_MS = 5000;
const LIST_POLL_MS = 5000;
/** A page that is being left is hidden first. It is gone within this time, and so never asks. */
const FIRST_POLL_MS = 300;

/** Keeps the page in step with its match or list: by a stream where it may hold one, and otherwise by polling. */
export function keepConnected(): void {
  // By this the server knows which stream needs no copy of the answer to a shot.
  const name = String(Math.random());
  let element = byId("stream");
  let abort: (() => void) | undefined;
  let streaming = false;
  let polling = false;
  let failures = 0;
  // When the attempt began that has not brought anything yet.
  let tryingSince = Infinity;
  let askedAt = 0;
  // When to give up on the stream and open another. It goes by the date, which keeps running while a phone sleeps.
  let dueAt = 0;
  let phase = dataOf("status").phase;

  const mayStream = rankTabs(review);

  function review(): void {
    if (!mayStream()) {
      if (streaming) close();
      dueAt = 0;
      if (!polling) void poll();
    } else if (Date.now() >= dueAt) {
      open();
    } else if (Date.now() - tryingSince > SLOW_MS) {
      sayLost();
    }
  }

  function open(): void {
    close();
    if (!element) return;
    streaming = true;
    tryingSince = Date.now();
    dueAt = tryingSince + ATTEMPT_MS;
    element.setAttribute("hx-sse:connect", `${followedPath()}/events`);
    htmx.process(element);
    // Left in place, it would open a second stream when htmx first looks over the page.
    element.removeAttribute("hx-sse:connect");
  }

  // The extension keeps its state on the element, so each stream gets a fresh one.
  function close(): void {
    streaming = false;
    const old = element;
    if (!old) return;
    element = old.cloneNode() as HTMLElement;
    htmx.trigger(old, "htmx:abort");
    old.replaceWith(element);
    abort?.();
  }

  function lost(): void {
    // The first retry is quick and silent, since most breaks are over by then.
    if (failures++ > 0) sayLost();
    tryingSince = Infinity;
    dueAt = Date.now() + Math.min(failures, 4) * (250 + Math.random() * 400);
  }

  function alive(): void {
    failures = 0;
    tryingSince = Infinity;
    dueAt = Date.now() + DEAD_AFTER_MS;
    sayFound();
  }

  function ask(): Promise<void> {
    const query = `?version=${dataOf("status").version}${document.hidden ? "&hidden" : ""}`;
    return htmx.ajax("GET", `${followedPath()}/state${query}`, { swap: "none" });
  }

  // Each wait starts from an answer, not from a timer: browsers slow down chains of timers in a hidden tab.
  async function poll(): Promise<void> {
    polling = true;
    await pause(FIRST_POLL_MS);
    while (!mayStream() && !(document.hidden && (phase === "over" || !isSeated()))) {
      await ask();
      await pause(Number(dataOf("match").poll ?? LIST_POLL_MS));
    }
    polling = false;
  }

  onHtmx("config:request", ({ ctx }) => {
    ctx.request.headers["Flotilla-Page"] = name;
    if (isCommand(ctx)) askedAt = Date.now();
  });
  onHtmx("sse:after:connection", ({ connection }) => {
    abort = () => connection.abortController.abort();
  });
  onHtmx("sse:after:message", alive);
  onHtmx("sse:close", (_, event) => event.target === element && lost());
  onHtmx("finally:request", ({ ctx }) => {
    if (ctx.response?.status === 404 && ctx.text?.includes("hx-swap-oob")) location.reload();
    if (!streaming && ctx.response?.raw.ok) sayFound();
    if (ctx.sourceElement === element && !ctx.response?.raw.ok) lost();
  });

  // Answering tells the server that the link is alive both ways.
  document.addEventListener("heartbeat", () => {
    if (isSeated() && phase !== "over" && Date.now() - askedAt > RECENT_MS) void ask();
  });
  document.addEventListener("signed-out", () => location.reload());
  hear("drawn", () => {
    const filled = phase === "waiting";
    phase = dataOf("status").phase;
    // A room's clocks wait until its host has seen it fill.
    if (filled && phase !== "waiting") void ask();
  });

  const startAfresh = (): void => {
    dueAt = 0;
  };
  // An attempt under way gets its time, or on a slow link none would ever finish.
  hear("doubt", () => tryingSince === Infinity && startAfresh());
  // A waiting table must take nobody once its page is left. After a reload, the new page's stream undoes this.
  addEventListener("pagehide", () => {
    close();
    startAfresh();
    if (isSeated()) navigator.sendBeacon(`${followedPath()}/depart`);
  });
  addEventListener("online", startAfresh);
  addEventListener("offline", startAfresh);
  setInterval(review, 200);
  review();
}

function followedPath(): string | undefined {
  return all("[data-path]")[0]?.dataset.path;
}

function sayLost(): void {
  say(byId("connection")?.dataset.lost, "connection");
}

/** What was said of a press during the outage goes with it. */
function sayFound(): void {
  if (byId("connection")?.textContent) say();
  say("", "connection");
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function isSeated(): boolean {
  return "seated" in dataOf("match");
}
