import type { Page } from "playwright";
import { expect } from "vitest";

/**
 * Runs in the page, and records its announcements, sounds, vibrations, notifications and wake locks.
 * As in a screen reader, a live region counts only if it existed before the change and is not behind a modal.
 */
function listen() {
  const noted = { said: [], notes: [], buzzes: [], notified: [], asked: 0, locks: 0 };
  Object.assign(window, { noted });
  const LIVE = "[aria-live], [role=status], [role=alert], [role=log]";
  const observer = new MutationObserver((changes) => {
    const modal = document.querySelector(":modal");
    for (const { target, addedNodes, type } of changes) {
      const region = (target instanceof Element ? target : target.parentElement)?.closest(LIVE);
      if (!region || (modal && !modal.contains(region))) continue;
      const texts = [...(type === "characterData" ? [target] : addedNodes)].map((node) => node.textContent.trim());
      noted.said.push(...texts.filter(Boolean));
    }
  });
  // What a page is loaded with is not announced, so watching starts once it has been parsed, before its scripts run.
  const watch = () => observer.observe(document, { subtree: true, childList: true, characterData: true });
  document.addEventListener("readystatechange", watch, { once: true });

  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    noted.notes.push(this.type);
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => noted.buzzes.push(String(pattern)) > 0;
  let refusing = Boolean(localStorage.lockNeedsPress);
  addEventListener("click", () => (refusing = false), true);
  navigator.wakeLock.request = async () => {
    if (refusing) throw new DOMException("No press yet", "NotAllowedError");
    noted.locks++;
    return { release: async () => void noted.locks-- } as WakeLockSentinel;
  };
  const Notification = Object.assign(
    function (this: { close(): void }, title: string, { body }: NotificationOptions) {
      noted.notified.push(`${title} | ${body}`);
      this.close = () => {};
    },
    {
      permission: localStorage.permission ?? "default",
      async requestPermission() {
        noted.asked++;
        Notification.permission = localStorage.permission = localStorage.answer ?? "granted";
      },
    },
  );
  Object.assign(window, { Notification });
}

type Channel = "said" | "notes" | "buzzes" | "notified";

/** Reloads the page with the recorder installed, and with the first-game hints marked as seen. */
export async function withSenses(page: Page, url = page.url()) {
  await page.addInitScript(listen);
  await page.evaluate(() =>
    localStorage.setItem(
      "flotilla.settings",
      JSON.stringify({ format: 1, placeHint: true, fireHint: true, salvoHint: true }),
    ),
  );
  await page.goto(url);
  /** Waits until the channel has at least `least` new entries, then returns all of them and clears it. */
  const take = async (channel: Channel, least = 0): Promise<string[]> => {
    const taken = await page.waitForFunction(
      ([name, count]) => window.noted[name].length >= count && window.noted[name].splice(0),
      [channel, least],
    );
    return taken.jsonValue();
  };
  return {
    take,
    /** Asserts that the channel's new entries are exactly these. */
    next: async (channel: Channel, ...wanted: (string | RegExp)[]) =>
      expect(await take(channel, wanted.length)).toEqual(
        wanted.map((each) => (typeof each === "string" ? each : expect.stringMatching(each))),
      ),
    count: (name: "asked" | "locks") => page.evaluate((key) => window.noted[key], name),
  };
}

/** Reads Chromium's own accessibility tree. Gives the role and name of what has the focus. */
export async function focusReader(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async () => {
    const { result } = await session.send("Runtime.evaluate", { expression: "document.activeElement" });
    const { nodes } = await session.send("Accessibility.getPartialAXTree", { objectId: result.objectId });
    const sea = nodes.find(({ role }) => role?.value === "application");
    return `${sea ? `${sea.name.value} > ` : ""}${nodes[0].role.value}: ${nodes[0].name?.value.trim()}`;
  };
}
