import "./install.mjs";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

// The build runs in a child process, so that its tools take none of the server's memory.
const root = fileURLToPath(new URL("..", import.meta.url));
const build = spawnSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { cwd: root, stdio: "inherit" });
if (build.status !== 0) process.exit(1);

// The server runs in this very process, so that signals reach it. An old Node could not parse an await here.
void import(new URL("../dist/main.js", import.meta.url).href);
