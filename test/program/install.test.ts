import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { commandIn } from "../../src/program/command-line.ts";
import { playWholeMatch } from "../fixtures/story.ts";
import { hasPostgres, newPostgresUrl } from "../support/databases.ts";
import { newFolder } from "../support/program.ts";
import { Visitor } from "../support/visitor.ts";
import { run } from "./support.ts";

const INSTALL_MS = 400_000;
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

// As in an operator's shell, nothing of this checkout may be within reach.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(git_|node_path|npm_config_local_prefix)/i.test(name)),
  ),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ""),
};

async function succeed(cwd: string, file: string, ...args: string[]) {
  const { code, stdout, stderr } = await run(file, args, { cwd, env });
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

const install = (cwd: string, ...args: string[]) =>
  succeed(cwd, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args);

async function expectToServe(program: string, dotEnv: string) {
  const cwd = newFolder();
  writeFileSync(join(cwd, ".env"), `PORT=0\n${dotEnv}`);
  const options = { cwd, env: { PATH: env.PATH } };
  expect((await run(program, ["--version"], options)).stdout).toBe(`${version}\n`);

  const child = spawn(program, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  onTestFinished(() => void child.kill("SIGKILL"));
  let url = "";
  for await (const line of createInterface(child.stdout)) {
    url = /^Flotilla is at (\S+)$/.exec(line)?.[1] ?? "";
    if (url) break;
  }
  child.stdout.resume();
  const winner = await playWholeMatch({ visitor: () => new Visitor(url) });
  const assets = winner.page.html.match(/(?<=")\/assets\/[^"#]+/g) ?? [];
  expect(assets.length).toBeGreaterThan(2);
  for (const asset of assets) expect((await winner.request(asset)).status, asset).toBe(200);
  child.kill("SIGTERM");
  expect(await exited).toEqual([0, null]);
  return options;
}

test("packed and installed globally, it serves a whole match", { timeout: INSTALL_MS }, async () => {
  const prefix = newFolder();
  const tarball = await succeed(ROOT, "npm", "pack", "--silent", "--pack-destination", prefix);
  await install(prefix, "--global", "--prefix", prefix, `./${tarball}`);
  const program = join(prefix, "bin/flotilla");
  const options = await expectToServe(program, "");
  const { stdout } = await run(program, ["--help"], options);
  expect(stdout).toContain("flotilla restore FILE");
  expect(existsSync(/\S+hosting\.md/.exec(stdout)?.[0] ?? "")).toBe(true);
});

test("installed from a git URL, it builds itself and serves a whole match", { timeout: INSTALL_MS }, async () => {
  // A repository of the files as they are now, committed or not.
  const [repository, home] = [newFolder(), newFolder()];
  for (const name of [
    "package.json",
    "package-lock.json",
    ".npmrc",
    ".gitignore",
    "tsconfig.json",
    "scripts",
    "src",
    "views",
    "public",
    "migrations",
  ]) {
    cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  }
  const git = (...args: string[]) =>
    succeed(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@flotilla.example", ...args);
  await git("init", "--quiet");
  await git("add", ".");
  await git("commit", "--quiet", "--no-gpg-sign", "--message", "Everything");

  await install(home, "--prefix", home, `git+${pathToFileURL(repository)}`);
  const program = join(home, "node_modules/.bin/flotilla");
  const options = await expectToServe(program, hasPostgres ? `DATABASE_URL=${await newPostgresUrl()}` : "");
  expect(await run(program, ["migrate"], options)).toEqual({
    code: 0,
    stdout: expect.stringMatching(/up to date/),
    stderr: "",
  });
});

test.each([
  [["start"], /no command "start"/],
  [["--port", "80"], /no option --port/],
  [["backup"], /Give one file/],
  [["restore", "one", "other"], /Give one file/],
  [["serve", "now"], /takes nothing/],
])("flotilla %j is refused with the reason", (args, reason) => {
  expect(() => commandIn(args)).toThrow(reason);
});
