import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { flotilla, run } from "../cli/support.ts";
import { hasPostgres, newPostgresUrl } from "../support/databases.ts";
import { newDataDir, newFolder, startProgram } from "../support/program.ts";
import { PROGRAM } from "../support/spawn.ts";
import { FLEET, named, nameOf } from "./support.ts";

const PACKAGE = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const SCRIPTS = [
  ...["start", "dev", "build", "check", "format", "test", "test:kill", "test:git", "test:proxy"],
  ...["db:generate", "screenshots", "icons", "previews", "fixture"],
  ...["bots", "review", "phone", "load", "peer", "spectators", "lists", "shuffle"].map((name) => `bench:${name}`),
];
const DEPLOYED = ["deploy/Caddyfile", "deploy/nginx.conf", "deploy/flotilla@.service", "Dockerfile", "compose.yaml"];

const fileOf = (name: string) => PACKAGE.scripts[name].split(" ").at(-1);

/** Runs the file that an npm script ends with. Its installing is left out, since other tests are using the packages. */
function script(name: string, args: string, DATABASE_URL = "") {
  const env = { ...process.env, DATABASE_URL };
  return run(process.execPath, ["--import", "tsx", fileOf(name), ...args.split(" ")], { cwd: ROOT, env });
}

function lastLine({ code, stdout, stderr }: Awaited<ReturnType<typeof run>>) {
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout.trim().split("\n").at(-1));
}

test("every npm script is there with the files that it names, as are the files for hosting", () => {
  expect(Object.keys(PACKAGE.scripts)).toEqual(expect.arrayContaining(SCRIPTS));
  const files = SCRIPTS.flatMap((name) => PACKAGE.scripts[name].match(/\S+\.(tsx?|mjs)\b/g) ?? []);
  expect([...files, ...DEPLOYED, ".ci/run"].filter((file) => !existsSync(join(ROOT, file)))).toEqual([]);
  expect(PACKAGE.bin.flotilla).toBe("dist/main.js");
});

test("flotilla has --help, --version, migrate, backup and restore", async () => {
  expect((await flotilla({}, "--version")).stdout).toContain(PACKAGE.version);
  expect((await flotilla({}, "--help")).stdout).toMatch(/serve.*migrate.*backup FILE.*restore FILE/s);
  const [from, to, file] = [{ DATA_DIR: newDataDir() }, { DATA_DIR: newDataDir() }, join(newFolder(), "file")];
  expect((await flotilla(from, "migrate")).code).toBe(0);
  const player = await named(await startProgram(from), "Kept");
  expect((await flotilla(from, "backup", file)).code).toBe(0);
  expect((await flotilla(to, "restore", file)).code).toBe(0);
  player.url = (await startProgram(to)).url;
  expect(await nameOf(player)).toBe("Kept");
});

test("flotilla serve serves", async () => {
  const env = { PORT: "0", DATA_DIR: newDataDir() };
  const program = spawn(process.execPath, [...PROGRAM, "serve"], { cwd: newFolder(), env });
  onTestFinished(() => void program.kill("SIGKILL"));
  const [url] = /http:\/\/[\d.:]+/.exec(String(await once(program.stdout, "data")));
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

describe("bench:bots", () => {
  // Starting through tsx takes seconds, so only the first test does. The others run the same files, bundled once.
  const folder = newFolder();
  beforeAll(async () => {
    const main = join(ROOT, fileOf("bench:bots"));
    await build({
      entryPoints: [main, join(main, "../worker.ts")],
      outdir: folder,
      outExtension: { ".js": ".mjs" },
      bundle: true,
      format: "esm",
      platform: "node",
    });
    const bundled = join(folder, "main.mjs");
    writeFileSync(bundled, readFileSync(bundled, "utf8").replace('"worker.ts"', '"worker.mjs"'));
  });
  const bots = async (args: string) =>
    lastLine(await run(process.execPath, ["main.mjs", ...`--cores 1 --json ${args}`.split(" ")], { cwd: folder }));

  test("--level, --games and --json give the last line", async () => {
    const figures = { level: "beginner", games: 2, mean: expect.any(Number), stderr: expect.any(Number) };
    expect(lastLine(await script("bench:bots", "--cores 1 --level beginner --games 2 --json"))).toMatchObject(figures);
  });

  test("--level, --no-touch, --variant, --hiding, --informed and --seed each change the games", async () => {
    const habits = ["master", "edges", "alongside", "clustered", "packed"].map((habit) => `--hiding ${habit}`);
    const flags = [
      "--level amateur",
      "--level professional",
      "--seed 0",
      "--seed 99",
      "--no-touch",
      "--variant salvo",
      "--hiding master --informed",
      ...habits,
    ];
    const results = new Set();
    for (const flag of flags) results.add(JSON.stringify(await bots(`--level master --games 2 ${flag}`)));
    expect(results.size).toBe(flags.length);
  });

  test("--level admiral takes --hiding people, and --variant skirmish has a smaller sea", async () => {
    expect(await bots("--level admiral --games 2 --hiding people")).toMatchObject({ level: "admiral", games: 2 });
    expect((await bots("--level beginner --games 2 --variant skirmish")).mean).toBeLessThanOrEqual(64);
  });

  test("--fleets plays each line once, and --plot draws", async () => {
    const [fleets, plot] = ["fleets", "plot.svg"].map((name) => join(newFolder(), name));
    writeFileSync(fleets, `${FLEET}\n`.repeat(3));
    expect((await bots(`--level amateur --fleets ${fleets} --plot ${plot}`)).games).toBe(3);
    expect(readFileSync(plot, "utf8")).toContain("<svg");
  });
});

test.skipIf(!hasPostgres)("bench:load takes --matches, --seconds and --think-ms, and ends with JSON", async () => {
  const DATABASE_URL = await newPostgresUrl();
  const figures = lastLine(
    await script("bench:load", "--matches 2 --seconds 1 --think-ms 100 --warm-up 0 --json", DATABASE_URL),
  );
  const measured = ["shotsPerSecond", "p50Ms", "p99Ms", "cpuMicrosPerShot", "rssMb"];
  expect(figures).toMatchObject({ matches: 2, lost: 0 });
  for (const name of measured) expect(figures[name], name).toBeGreaterThan(0);
});

// A real run of these takes minutes. Each names the first flag that it does not know, so it knows all before that one.
test.each([
  ["bench:load", "--matches 1 --seconds 1 --think-ms 1 --warm-up 0 --json --profile x --whole-match --postgres"],
  ["bench:load", "--pooled --finished 1 --finished-shots 1 --streams 1 --help"],
  ["bench:review", "--games 1 --keep x --plot x --luck --time"],
  ["bench:phone", "--loads 1 --taps 1"],
  ["bench:spectators", "--spectators 1 --shots 1"],
  ["test:kill", "--database embedded --rounds 1 --seed 1"],
])("%s knows %s", async (name, flags) => {
  expect((await script(name, `${flags} --no-such-flag`)).stderr).toContain("Unknown option '--no-such-flag'");
});
