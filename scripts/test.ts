import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./bundle.ts";
import { findChromium, findHeadlessShell, findPostgres, onPath } from "./tools.ts";

interface Report {
  readonly numPassedTests: number;
  readonly numFailedTests: number;
  readonly numPendingTests: number;
  readonly testResults: readonly {
    readonly status: string;
    readonly assertionResults: readonly { readonly status: string }[];
  }[];
}

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit", env }).status === 0;
}

/** Only root can, and this never asks to become root. */
function installFromDebian(name: string): void {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return;
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", name);
}

/** Gives a line for each tool that is still missing. */
function installTools(): string[] {
  if (!findChromium()) installFromDebian("chromium");
  if (!findChromium()) run(process.execPath, "node_modules/playwright/cli.js", "install", "chromium");
  if (!findHeadlessShell()) installFromDebian("chromium-headless-shell");
  if (!findPostgres()) installFromDebian("postgresql");
  return [
    ...(findChromium()
      ? []
      : ["The browser tests need Chromium. Run: sudo apt-get install chromium (or set CHROMIUM_PATH)"]),
    ...(findPostgres()
      ? []
      : [
          "The Postgres tests need its server. Run: sudo apt-get install postgresql (or brew install postgresql, or set POSTGRES_BIN)",
        ]),
  ];
}

function summary({ numPassedTests, numFailedTests, numPendingTests, testResults }: Report): string {
  // A file that fails in loading or in a hook has no failed test to its name.
  const broken = testResults.filter(
    (file) => file.status === "failed" && file.assertionResults.every((test) => test.status !== "failed"),
  );
  const skipped = numPendingTests > 0 ? `, ${numPendingTests} skipped` : "";
  return `${numPassedTests} passed, ${numFailedTests + broken.length} failed${skipped}`;
}

const missing = installTools();
const folder = mkdtempSync(join(tmpdir(), "flotilla-report-"));
const report = join(folder, "report.json");
const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
const passed = run(process.execPath, "node_modules/vitest/vitest.mjs", "run", ...reporters, ...process.argv.slice(2));

for (const line of missing) console.error(line);
if (existsSync(report)) console.log(summary(JSON.parse(readFileSync(report, "utf8"))));
rmSync(folder, { recursive: true });
process.exit(passed && missing.length === 0 ? 0 : 1);
