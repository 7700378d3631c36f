import { execFile } from "node:child_process";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/bundle.ts";
import { newFolder } from "./support/program.ts";

const WRONG = {
  "engine-stands-alone": ["src/engine/wrong.ts", "../platform/tokens.ts"],
  "engine-and-bots-are-pure": ["src/bots/wrong.ts", "node:crypto"],
  "analysis-uses-the-bots": ["src/analysis/wrong.ts", "../platform/tokens.ts"],
  "bots-see-no-fleet": ["src/bots/peeking.ts", "../engine/board/sea.ts"],
  "variants-see-no-fleet": ["src/engine/variants/wrong.ts", "../match/match.ts"],
  "odds-see-no-fleet": ["src/analysis/playout.ts", "../engine/board/sea.ts"],
  "platform-stands-alone": ["src/platform/wrong.ts", "../engine/board/cell.ts"],
  "features-know-no-hono": ["src/features/lobby/wrong.ts", "hono"],
  "no-cycles-between-features": ["src/features/accounts/wrong.ts", "../lobby/index.ts"],
  "features-meet-at-their-indexes": ["src/features/talk/wrong.ts", "../accounts/names.ts"],
  "features-are-entered-by-their-index": ["src/web/talk/wrong.ts", "../../features/talk/phrases.ts"],
  "streams-are-transport-alone": ["src/web/sse/wrong.ts", "../../features/matches/index.ts"],
  "nothing-imports-an-entry": ["src/browser/online/wrong.ts", "../entries/page.ts"],
  "views-use-the-viewers-side": ["views/wrong.ts", "../src/engine/match/match.ts"],
  "views-take-only-types-from-features": ["views/home/wrong.ts", "../../src/features/matches/index.ts"],
  "no-match-code-reaches-the-wallet": ["src/features/matches/wrong.ts", "../shop/index.ts"],
  "no-match-route-has-the-wallet": ["src/web/matches/wrong.ts", "../../features/wallet/index.ts"],
  "browser-stays-off-the-server": ["src/browser/wrong.ts", "../web/app.ts"],
  "the-admiral-stays-on-the-server": ["src/browser/offline/wrong.ts", "../../bots/admiral/admiral.ts"],
  "enhancers-never-call-htmx": ["src/browser/enhancers/wrong.ts", "../online/htmx.ts"],
};

// With a TypeScript that it cannot read, dependency-cruiser checks nothing and passes.
test("the import rules fail on wrong imports", async () => {
  const copy = newFolder();
  for (const path of ["src", "views", "tsconfig.json", "package.json", ".dependency-cruiser.cjs"]) {
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  for (const [path, imported] of Object.values(WRONG))
    writeFileSync(join(copy, path), `export * from "${imported}";\n`);

  const failure = await promisify(execFile)(join(ROOT, "node_modules/.bin/depcruise"), ["src", "views"], {
    cwd: copy,
  }).catch((error) => error);
  expect(failure.code).toBeGreaterThan(0);
  for (const rule of Object.keys(WRONG)) expect(failure.stdout).toContain(rule);
});
