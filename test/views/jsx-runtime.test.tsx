import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { BROWSER_JSX, ROOT } from "../../scripts/bundle.ts";
import { work } from "../../src/analysis/jobs.ts";
import { viewFor } from "../../src/engine/match/secrecy.ts";
import { VARIANTS } from "../../src/engine/variants/variants.ts";
import { rulesOf } from "../support/fleets.ts";
import { playedOnline } from "../support/played.ts";
import { deviceScreens } from "./device-screens.tsx";

const { outputFiles } = await build({
  entryPoints: [join(ROOT, "test/views/device-screens.tsx")],
  tsconfigRaw: BROWSER_JSX,
  bundle: true,
  globalName: "screens",
  write: false,
});
const code = outputFiles[0].text;

test.each(VARIANTS)("in %s, the browser's JSX gives the same markup as Hono's", (variant) => {
  expect(code).not.toContain("JSXNode");
  const matches = playedOnline(rulesOf(variant)).map(({ match }) => match);
  const shown = matches.filter(({ phase }, at) => phase !== "waiting" && (phase !== "battle" || at % 15 === 0));
  const views = shown.map((match) => viewFor(match, 0));
  const review = work({ name: "review", input: viewFor(matches.at(-1), "spectator") });
  expect(new Function(`${code}; return screens`)().deviceScreens(views, review)).toEqual(deviceScreens(views, review));
});
