import { expect } from "vitest";
import type { Browser, Point } from "./browsers.ts";

export const cellOf = (sea: string, cell: string) => `[data-sea=${sea}] [data-cell=${cell}]`;

/** What a player does and sees in a browser. Each step waits for the page. */
export function playerIn(browser: Browser) {
  const all = (selector: string) => `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
  const until = (expression: string) =>
    expect.poll(() => browser.evaluate(expression), { message: expression, interval: 50 }).toBeTruthy();
  const see = (selector: string) => until(`${all(selector)}.length`);

  /** The middle of the element, once nothing covers it. */
  async function pointOf(element: string) {
    const expression = `((element) => {
      if (!element || document.readyState !== "complete") return null;
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
    })(${element})`;
    await until(expression);
    return browser.evaluate<Point>(expression);
  }

  const pointAt = (selector: string) => pointOf(`${all(selector)}[0]`);
  const cells = (sea: string, state: string) =>
    browser.evaluate<string[]>(`${all(`[data-sea=${sea}] [data-state=${state}]`)}.map((cell) => cell.dataset.cell)`);

  return {
    ...browser,
    see,
    until,
    cells,
    async click(label: string) {
      const shown = `${all("button")}.find((button) => button.offsetWidth && button.textContent.trim() === "${label}")`;
      await browser.press(await pointOf(shown));
    },
    /** Puts the text in the field, since it is not typing that differs between engines. */
    async setFleet(fleet: string) {
      await see("#fleet");
      await browser.evaluate(`document.querySelector("#fleet").value = "${fleet}"`);
      await browser.evaluate(`document.querySelector("#fleet").focus()`);
      await this.click("Set fleet");
      await see(`#fleet[value="${fleet}"]`);
    },
    async drag(...path: string[]) {
      const points = [];
      for (const cell of path) points.push(await pointAt(cellOf("own", cell)));
      await browser.press(...points);
    },
    async fire(cell: string) {
      await see("[data-phase][data-turn=you]");
      await browser.press(await pointAt(cellOf("enemy", cell)));
      await see(`${cellOf("enemy", cell)}:not([data-state=unknown])`);
    },
    async use(weapon: string, cell: string) {
      await see("[data-phase][data-turn=you]");
      await browser.press(await pointAt(`#weapons .${weapon}`));
      await browser.press(await pointAt(cellOf("enemy", cell)));
      await see(`${cellOf("enemy", cell)}[data-aimed][data-covered]`);
      await browser.press(await pointAt(cellOf("enemy", cell)));
    },
    /** Waits until the watcher has had all of this page's errors. */
    reported: () => browser.evaluate("Promise.resolve(self.reported).then(() => true)"),
  };
}

export type Player = ReturnType<typeof playerIn>;
