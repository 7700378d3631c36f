// This is plain JavaScript, because it runs before anything that could compile TypeScript is installed.
import "../src/cli/node-version.mjs";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const lockfile = new URL("package-lock.json", root);
const npmsRecord = new URL("node_modules/.package-lock.json", root);
const stamp = new URL("node_modules/.flotilla-installed", root);

// To install a git URL globally, npm links the package to a temporary clone, unpacks into that link, and deletes the
// clone.
const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
const globally = `${process.env.npm_config_global_prefix}/${modules}/flotilla`;
if (process.env._PACOTE_NO_PREPARE_ && existsSync(globally) && realpathSync(globally) === realpathSync(root)) {
  console.error("To install Flotilla globally from a git URL, run the same command again with --install-links.");
  process.exit(1);
}

const wanted = createHash("sha256").update(readFileSync(lockfile)).digest("hex");

/** @returns {boolean} */
function isInstalled() {
  if (!existsSync(new URL("node_modules/tsx", root))) return false;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return true;
  // The packages are also up to date if someone ran npm by hand after the lockfile last changed.
  return existsSync(npmsRecord) && statSync(npmsRecord).mtimeMs >= statSync(lockfile).mtimeMs;
}

if (!isInstalled()) {
  console.error("Installing packages…");
  // The build's tools are development packages, which NODE_ENV=production would leave out.
  // An npm that runs this hands its own settings down, and those of a global install or a dry run do not fit here.
  const flags = "--include=dev --ignore-scripts --loglevel=error --global=false --location=project --dry-run=false";
  const { status } = spawnSync(`npm ci ${flags}`, {
    cwd: root,
    // Programs read the standard output of `npm pack`, so the install writes only to standard error.
    stdio: ["inherit", process.stderr, process.stderr],
    shell: true,
  });
  if (status !== 0) {
    console.error("The packages could not be installed. Check your connection, then run this again.");
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
