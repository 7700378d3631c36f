import { setTimeout as pause } from "node:timers/promises";
import type { Browser, Page } from "playwright";
import type { Visitor } from "../../support/visitor.ts";

const SLOWDOWN = 4;
const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
/** How long a finger stays on the screen. */
const DWELL_MS = 80;
/** The browser reports no event that was quicker than this. */
const LEAST_REPORTED_MS = 16;

/** Runs in the page, before its own scripts. */
const OBSERVERS = `
  window.seen = { paint: 0, shift: 0, events: {}, marked: {} };
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note))
      .observe({ type, buffered: true, durationThreshold: ${LEAST_REPORTED_MS} });
  watch("largest-contentful-paint", (entry) => (seen.paint = entry.startTime));
  watch("layout-shift", (entry) => (seen.shift += entry.hadRecentInput ? 0 : entry.value));
  watch("event", (entry) => (seen.events[entry.name] = entry.duration));
  for (const [type, mark] of [["pointerdown", "[data-pressed]"], ["click", "[data-pending], [data-last]"]])
    addEventListener(type, ({ target }) => requestAnimationFrame(() => (seen.marked[type] = target.matches(mark))));
`;

/** Opens the URL on an emulated slow phone and network, with an empty cache, and waits until loading has settled. */
export async function openOnPhone(browser: Browser, url: string, visitor?: Visitor): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  const { origin } = new URL(url);
  await context.addCookies([...(visitor?.cookies ?? [])].map(([name, value]) => ({ name, value, url: origin })));
  const page = await context.newPage();
  await page.addInitScript(OBSERVERS);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(url);
  await page.evaluate("document.fonts.ready");
  await page.waitForTimeout(500);
  return page;
}

/** Waits without a locator, which would put Playwright's own listeners in the way of every tap. */
export async function until(page: Page, selector: string): Promise<void> {
  for (let tries = 0; !(await page.evaluate(`document.querySelector("${selector}") !== null`)); tries++) {
    if (tries === 200) throw new Error(`${selector} did not appear.`);
    await page.waitForTimeout(100);
  }
}

export async function loadFigures(page: Page): Promise<{ paint: number; shift: number }> {
  const figures = await page.evaluate<{ paint: number; shift: number }>("seen");
  if (!figures.paint) throw new Error(`No paint was reported for ${page.url()}.`);
  return figures;
}

/** Taps an unknown cell. Gives the time from the finger's landing, and from its lifting, to the frame that shows it. */
export async function timeTap(page: Page): Promise<{ press: number; release: number }> {
  const { x, y } = await page.evaluate<DOMRect>(`
    Object.assign(seen, { events: {}, marked: {} });
    document.querySelector("[data-sea=enemy] [data-state=unknown]").getBoundingClientRect().toJSON()`);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 12, y: y + 12 }] });
  await pause(DWELL_MS);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await pause(600);
  const { events, marked } = await page.evaluate<Record<string, Record<string, number>>>("seen");
  if (!marked.pointerdown || !marked.click) throw new Error("The frame after a touch did not mark its cell.");
  return { press: events.pointerdown ?? LEAST_REPORTED_MS, release: events.click ?? LEAST_REPORTED_MS };
}

/** Fires at the cell, and gives the longest time between two frames in the two seconds that follow. */
export function longestFrame(page: Page, cell: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    let [start, last, longest] = [0, 0, 0];
    const frame = (now) => {
      longest = Math.max(longest, now - last);
      last = now;
      if (now - start < 2000) requestAnimationFrame(frame);
      else resolve(longest);
    };
    requestAnimationFrame((now) => {
      start = last = now;
      setTimeout(() => document.querySelector("#enemy-${cell}").click());
      requestAnimationFrame(frame);
    });
  })`);
}
