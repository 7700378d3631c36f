import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { newSea, strike } from "../../src/engine/board/sea.ts";
import { unwrap } from "../../src/engine/result.ts";
import { Sea } from "../../views/board/sea.tsx";
import { board } from "../../views/messages/en/board.ts";
import { useBrowser } from "../support/browser.ts";
import { cell, fleet, NO_TOUCH } from "../support/fleets.ts";

const openPage = useBrowser();

test("the sea's component bundles for the browser, and draws there what it draws on the server", async () => {
  const { chart } = ["J9", "J10", "E5"].reduce(
    (sea, name) => unwrap(strike(NO_TOUCH, sea, cell(name))).sea,
    newSea(NO_TOUCH, fleet()),
  );
  const props = {
    name: "enemy",
    use: "fire",
    rules: NO_TOUCH,
    sea: { shown: "chart", chart, last: [cell("E5")] },
  } as const;
  const contents = `
    import { Sea } from "./views/board/sea.tsx";
    import { board } from "./views/messages/en/board.ts";
    globalThis.drawSea = (props) => String(Sea({ ...props, t: { board } }));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    platform: "browser",
    write: false,
  });

  const page = await openPage("about:blank");
  await page.addScriptTag({ content: outputFiles[0].text });
  const drawn = await page.evaluate((given) => drawSea(given), props);
  expect(drawn).toBe(String(<Sea {...props} t={{ board }} />));
  expect(drawn).toContain('data-cell="E5" data-state="miss" data-last="" aria-label="E5, miss"');
});
