import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright";

const require = createRequire(import.meta.url);

/** The minified axe, which is half the size to send into each page. */
const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** WCAG 2.5.3. axe 4.13 counts this rule as experimental, and skips it unless asked. */
const LABEL_IN_NAME = { "label-content-name-mismatch": { enabled: true } };

/** The rules whose result can depend on the colours or the width. A narrow layout can hide a control's label. */
const MODE_RULES = [
  "color-contrast",
  "link-in-text-block",
  "target-size",
  "scrollable-region-focusable",
  "button-name",
  "link-name",
  "label",
];

/** No colour depends on the width, so three passes cover three palettes and three sizes. Zoom halves the viewport. */
const MODES = [
  { name: "light, desktop", width: 1280, height: 800, colorScheme: "light", forcedColors: "none" },
  { name: "dark, 320 px", width: 320, height: 568, colorScheme: "dark", forcedColors: "none" },
  { name: "forced colours, 200%", width: 640, height: 400, colorScheme: "light", forcedColors: "active" },
] as const;

/** What axe's default rules find in the page as it stands, or in these parts of it. */
export const violationsIn = (page: Page, ...parts: string[]) => runAxe(page, {}, parts);

async function runAxe(page: Page, options: object, parts: string[] = []) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return page.evaluate(
    async ({ options, parts }) => {
      const context = parts.length > 0 ? { include: parts } : document;
      return (await window.axe.run(context, { ...options, resultTypes: ["violations"] })).violations;
    },
    { options, parts },
  );
}

/** Lists the page's accessibility faults in every mode. The modes are changed without reloading the page. */
export async function audit(page: Page): Promise<string[]> {
  const faults: string[] = [];
  await page.evaluate(untilArmed);
  // The browser shows focus rings only after a key has been pressed.
  await page.keyboard.press("F2");
  for (const { name, width, height, ...media } of MODES) {
    await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia(media)]);
    const violations =
      name === MODES[0].name
        ? await runAxe(page, { runOnly: WCAG, rules: LABEL_IN_NAME })
        : await page.evaluate(runAgain, MODE_RULES);
    const found = violations.map(({ id, nodes: [node] }) => `${id} at ${node.target}: ${node.failureSummary}`);
    faults.push(...[...found, ...(await page.evaluate(beyondAxe))].map((fault) => `${name}: ${fault}`));
  }
  const [{ name, width, height, ...media }] = MODES;
  await Promise.all([page.setViewportSize({ width, height }), page.emulateMedia(media)]);
  return faults;
}

/** Runs in the page. A control that has just come under the pointer ignores it for a moment, and would seem hidden. */
async function untilArmed() {
  const disarming = document
    .getAnimations()
    .filter(({ effect }) => (effect as KeyframeEffect).getKeyframes().some((frame) => "pointerEvents" in frame));
  await Promise.allSettled(disarming.map(({ finished }) => finished));
}

/** Runs in the page, and reuses the copy of axe that the first pass injected. */
async function runAgain(runOnly: string[]) {
  // axe takes text's colour from a property that forced colours leave alone, though it is `color` that gets painted.
  const styles = CSSStyleDeclaration.prototype;
  const { getPropertyValue } = styles;
  styles.getPropertyValue = function (name) {
    return getPropertyValue.call(this, name === "-webkit-text-fill-color" ? "color" : name);
  };
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  styles.getPropertyValue = getPropertyValue;
  return violations;
}

/** Runs in the page. Checks for sideways scrolling, a second red button, and focus that is invisible or covered. */
function beyondAxe(): string[] {
  const faults: string[] = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`scrolls sideways, to ${scrollWidth} px`);
  const scope = document.querySelector(":modal") ?? document.body;
  // The menu closes when Tab leaves it, so nothing else can have the focus while it is open.
  const menu = document.querySelector("#menu[open]");
  const shown = (selector: string) =>
    [...scope.querySelectorAll<HTMLElement>(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
  if (shown(".primary").length > 1) faults.push("has more than one red button");

  const before = document.activeElement as HTMLElement;
  // Focusing an element that already has the focus would not scroll it into view.
  before.blur();
  for (const stop of shown("a[href], button, input, summary, [tabindex]")) {
    if (stop.tabIndex < 0 || stop.matches(":disabled") || (menu && !menu.contains(stop))) continue;
    stop.focus();
    const name = stop.outerHTML.slice(0, 90);
    // The ring may be drawn on a label or a row that stands for the control.
    const ringed = [stop, stop.closest("label, li")].find(
      (each) =>
        each &&
        [null, "::after"].some((part) => {
          const { outlineStyle, outlineWidth, opacity } = getComputedStyle(each, part);
          return outlineStyle !== "none" && Number.parseFloat(outlineWidth) >= 2 && opacity !== "0";
        }),
    );
    if (!ringed) faults.push(`shows no focus on ${name}`);
    const box = ringed ?? stop;
    const { left, top, width, height } = box.getClientRects()[0];
    const inSight = [0.5, 0.1, 0.9].some((share) =>
      box.contains(document.elementFromPoint(left + width * share, top + height * share)),
    );
    if (!inSight) faults.push(`hides the focused ${name}`);
  }
  (document.activeElement as HTMLElement).blur();
  before.focus();
  scrollTo(0, 0);
  return faults;
}
