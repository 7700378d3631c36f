import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { playWholeMatch } from "../fixtures/story.ts";
import { newFolder } from "../support/program.ts";
import { Visitor } from "../support/visitor.ts";
import { run } from "./support.ts";

export const INSTALL_MS = 400_000;
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

// As in an operator's shell, nothing of this checkout may be within reach.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(git_|node_path|npm_config_local_prefix)/i.test(name)),
  ),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ""),
};

export async function succeed(cwd: string, file: string, ...args: string[]) {
  const { code, stdout, stderr } = await run(file, args, { cwd, env });
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

export const install = (cwd: string, ...args: string[]) =>
  succeed(cwd, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args);

export async function expectToServe(program: string, dotEnv: string) {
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
