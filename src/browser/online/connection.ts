import { all, byId } from "../dom.ts";
import { say } from "../notice.ts";
import { hear } from "../signals.ts";
import { dataOf, htmx, isCommand, onHtmx } from "./htmx.ts";
import { rankTabs } from "./tabs.ts";

/** A stream that is silent for this long is reopened. It must be longer than the server's heartbeat interval. */
const DEAD_AFTER_MS = 20_000;
const ATTEMPT_MS = 10_000;
/** An attempt that takes longer than this is worth telling the player about. */
const SLOW_MS = 3000;
const RECENT_MS = 5000;
const LIST_POLL_MS = 5000;
/** A page is hidden just before it is unloaded. This delay keeps such a page from polling. */
const FIRST_POLL_MS = 300;

/** Keeps the page in step with its match or list: by a stream where it may hold one, and otherwise by polling. */
export function keepConnected(): void {
  // This id lets the server skip this page's stream for an update that the page gets as the response to its shot.
  // It starts with a 2, because the server reloads a page whose id starts with 0, as the first release's did.
  const name = `2${Math.random()}`;
  let element = byId("stream");
  let abort: (() => void) | undefined;
  let streaming = false;
  let polling = false;
  let failures = 0;
  // When the current attempt to connect began, or Infinity if none is under way.
  let tryingSince = Infinity;
  let askedAt = 0;
  // When to give up on the stream and open another. It uses `Date`, which keeps running while a phone sleeps.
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
    // If the attribute stayed, htmx would open a second stream when it first processes the page.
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

  // Answering a heartbeat tells the server that the connection works in both directions.
  document.addEventListener("heartbeat", () => {
    if (isSeated() && phase !== "over" && Date.now() - askedAt > RECENT_MS) void ask();
  });
  document.addEventListener("signed-out", () => location.reload());
  hear("drawn", () => {
    const filled = phase === "waiting";
    phase = dataOf("status").phase;
    // A room's clocks start only once its host has seen it fill, and this request tells the server so.
    if (filled && phase !== "waiting") void ask();
  });

  const startAfresh = (): void => {
    dueAt = 0;
  };
  // Do not restart an attempt that is under way, or on a slow connection none would ever finish.
  hear("doubt", () => tryingSince === Infinity && startAfresh());
  // Tell the server that the player has left, so that nobody is seated at their quick-match table. After a reload, the
  // new page's stream undoes this.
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

/** Clears the "reconnecting" message, and any notice about a command that failed during the outage. */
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
