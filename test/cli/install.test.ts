import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { commandIn } from "../../src/cli/command-line.ts";
import { hasPostgres, newPostgresUrl } from "../support/databases.ts";
import { newFolder } from "../support/program.ts";
import { expectToServe, INSTALL_MS, install, succeed } from "./installing.ts";
import { run } from "./support.ts";

test("packed and installed globally, it serves a whole match", { timeout: INSTALL_MS }, async () => {
  const prefix = newFolder();
  const tarball = await succeed(ROOT, "npm", "pack", "--silent", "--pack-destination", prefix);
  await install(prefix, "--global", "--prefix", prefix, `./${tarball}`);
  const program = join(prefix, "bin/flotilla");
  const options = await expectToServe(program, "");
  const { stdout } = await run(program, ["--help"], options);
  expect(stdout).toContain("flotilla restore FILE");
  expect(existsSync(/\S+hosting\.md/.exec(stdout)?.[0] ?? "")).toBe(true);
  if (!hasPostgres) return;
  const env = { ...options.env, DATABASE_URL: await newPostgresUrl() };
  const migrated = await run(program, ["migrate"], { ...options, env });
  expect(migrated).toEqual({ code: 0, stdout: expect.stringMatching(/up to date/), stderr: "" });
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
