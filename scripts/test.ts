import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./bundle.ts";
import { findChromium, findPostgres, onPath } from "./tools.ts";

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
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit" }).status === 0;
}

/** Installs Chromium and Postgres if they are missing. Returns a message for each one that is still missing. */
function installTools(): string[] {
  const packages = [
    ...(findChromium() ? [] : ["chromium", "chromium-headless-shell"]),
    ...(findPostgres() ? [] : ["postgresql"]),
  ];
  if (packages.length > 0 && process.getuid?.() === 0 && onPath("apt-get"))
    run("bash", ".ci/install-packages", ...packages);
  if (!findChromium()) run(process.execPath, "node_modules/playwright/cli.js", "install", "chromium");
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

/** The report that is counted if Vitest crashes before it writes its own. */
const CRASHED: Report = { numPassedTests: 0, numFailedTests: 1, numPendingTests: 0, testResults: [] };

function summary(reports: readonly Report[]): string {
  const sum = (count: (report: Report) => number): number => reports.reduce((total, each) => total + count(each), 0);
  // A file that fails while loading or in a hook reports no failed test, so such files are counted separately.
  const broken = reports
    .flatMap(({ testResults }) => testResults)
    .filter((file) => file.status === "failed" && file.assertionResults.every((test) => test.status !== "failed"));
  const failed = sum((report) => report.numFailedTests) + broken.length;
  const skipped = sum((report) => report.numPendingTests);
  return `${sum((report) => report.numPassedTests)} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}

const missing = installTools();
const shared = process.env.TEST_REPORTS;
const folder = shared ?? mkdtempSync(join(tmpdir(), "flotilla-report-"));
const report = join(folder, `${randomUUID()}.json`);
writeFileSync(report, JSON.stringify(CRASHED));
const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
const passed = run(process.execPath, "node_modules/vitest/vitest.mjs", "run", ...reporters, ...process.argv.slice(2));

for (const line of missing) console.error(line);
console.log(summary(readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")))));
if (!shared) rmSync(folder, { recursive: true });
process.exit(passed && missing.length === 0 ? 0 : 1);
