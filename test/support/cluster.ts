import { execFile, execFileSync } from "node:child_process";
import { chown, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./ports.ts";

/** Starts a throwaway Postgres on a free port. With `durable`, commits wait for the disk, as in production. */
export async function startCluster(bin: string, { durable = false, settings = [] as string[] } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "flotilla-postgres-"));
  const data = join(folder, "data");
  const port = await freePort();
  const owner = process.getuid?.() === 0 ? nobody() : undefined;
  if (owner) await chown(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(bin, program), args, { ...owner, cwd: folder });

  const options = [`-p ${port} -h 127.0.0.1 -k ${folder}`, `fsync=${durable}`, "max_connections=200", ...settings].join(
    " -c ",
  );
  const start = () => run("pg_ctl", "start", "-w", "-D", data, "-l", join(folder, "log"), "-o", options);
  /** An immediate stop is a crash: connections break, and the next start recovers from the log. */
  const stop = (mode: "fast" | "immediate" = "fast") => run("pg_ctl", "stop", "-w", "-D", data, "-m", mode);
  await run("initdb", "-D", data, "-U", "flotilla", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    url: `postgres://flotilla@127.0.0.1:${port}/postgres`,
    start,
    stop,
    pid: async () => Number.parseInt(await readFile(join(data, "postmaster.pid"), "utf8"), 10),
    remove: () => stop().finally(() => rm(folder, { recursive: true, force: true })),
  };
}

// Postgres will not run as root.
function nobody() {
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}
