import { execFile } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/bundle.ts";
import { newFolder } from "./support/program.ts";

// With an entry pattern that is too wide, Knip takes everything for used and passes.
test("the check fails on an unused file, export and dependency", async () => {
  const copy = newFolder();
  for (const path of ["src", "views", "tsconfig.json", "knip.jsonc"])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(manifest.scripts.check).toMatch(/&& knip\b/);
  manifest.dependencies["spare-package"] = "1";
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(copy, "src/web/spare-file.ts"), "export {};\n");
  appendFileSync(join(copy, "src/web/app.ts"), "export const spareExport = 1;\n");

  const failure = await promisify(execFile)(join(ROOT, "node_modules/.bin/knip"), { cwd: copy }).catch(
    (error) => error,
  );
  expect(failure.code).toBe(1);
  for (const name of ["spare-file.ts", "spareExport", "spare-package"]) expect(failure.stdout).toContain(name);
  for (const used of ["src/wiring/flotilla.ts", "createApp", "prom-client"]) expect(failure.stdout).not.toContain(used);
});
