import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { launch } from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { vi } from "vitest";
import { onPath } from "../../../scripts/tools.ts";
import { freePort } from "../../support/ports.ts";

export interface Point {
  x: number;
  y: number;
}

/** The little that the tests ask of a browser. The mouse is the browser's own, and no event is made up. */
export interface Browser {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  clearCookies(): Promise<void>;
  /** Gives the value of an expression in the page, waiting for it if it is a promise. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Presses at the first point, moves through the others, and lets go. */
  press(...points: Point[]): Promise<void>;
  /** A PNG of the window. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

const WINDOW = { width: 1280, height: 900 };

function missing(what: string): never {
  throw new Error(`${what} is missing. On Debian, run: sudo .ci/install-packages`);
}

/** The system's own Firefox, over WebDriver BiDi, which needs no driver. Playwright drives only its own build. */
async function startFirefox(): Promise<Browser> {
  const executablePath = onPath("firefox-esr", "firefox") ?? missing("Firefox");
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    clearCookies: async () => browser.deleteCookie(...(await browser.cookies())),
    evaluate: (expression) => page.evaluate(expression),
    async press(first, ...others) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of others) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

function findMiniBrowser() {
  const paths = readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return paths.find((path) => existsSync(path)) ?? missing("WebKit's MiniBrowser");
}

/** WebKitGTK over classic WebDriver. It has no headless mode, so it gets a screen of its own. */
async function startWebKit(): Promise<Browser> {
  const [xvfb, webDriver] = ["xvfb-run", "WebKitWebDriver"].map((name) => onPath(name) ?? missing(name));
  const options = { binary: findMiniBrowser(), args: ["--automation"] };
  const port = await freePort();
  const args = ["--auto-servernum", "--server-args=-screen 0 1400x1100x24", webDriver, `--port=${port}`];
  // As a group of their own, the screen, the driver and the browser can be ended together.
  const group = spawn(xvfb, args, { detached: true, stdio: "ignore" });
  const exited = once(group, "exit");
  const stop = async () => {
    process.kill(-group.pid);
    await exited;
  };
  try {
    const server = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${server}/status`), { timeout: 20_000 });
    const capabilities = { browserName: "MiniBrowser", "webkitgtk:browserOptions": options };
    const driver = await new Builder().usingServer(server).withCapabilities(capabilities).build();
    await driver.manage().window().setRect(WINDOW);
    return {
      open: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      clearCookies: () => driver.manage().deleteAllCookies(),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      async press(first, ...others) {
        const actions = driver
          .actions({ async: true })
          .move({ ...first, duration: 0 })
          .press();
        for (const point of others) actions.move({ ...point, duration: 0 });
        await actions.release().perform();
      },
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const ENGINES = { WebKit: startWebKit, Firefox: startFirefox };
