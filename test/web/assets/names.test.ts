import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/bundle.ts";

test("the pages name just the scripts and stylesheets that were built", () => {
  const { urls } = JSON.parse(readFileSync(join(ROOT, "dist/assets/manifest.json"), "utf8"));
  // The files of words are named by their language, as the page is rendered.
  const built = Object.keys(urls).filter((name) => /\.(js|css)$/.test(name) && !name.includes("words-"));
  const named = readdirSync(join(ROOT, "views"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .flatMap((entry) => [
      ...readFileSync(join(entry.parentPath, entry.name), "utf8").matchAll(/"([^"/\s]+\.(?:js|css))"/g),
    ])
    .map(([, name]) => name);
  expect([...new Set(named)].sort()).toEqual(built.sort());
});
