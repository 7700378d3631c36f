// npm run test:git
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { hasPostgres, newPostgresUrl } from "../support/databases.ts";
import { newFolder } from "../support/program.ts";
import { env, expectToServe, INSTALL_MS, install, succeed } from "./installing.ts";
import { run } from "./support.ts";

let url: string;

// A repository of the files as they are now, committed or not.
beforeAll(async () => {
  const repository = newFolder();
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
  url = `git+${pathToFileURL(repository)}`;
});

describe("from a git URL", { timeout: INSTALL_MS }, () => {
  test("installed in a folder, it builds itself and serves a whole match", async () => {
    const home = newFolder();
    await install(home, "--prefix", home, url);
    await expectToServe(join(home, "node_modules/.bin/flotilla"), "");
  });

  test("installed globally, it asks for --install-links, and with that serves a whole match", async () => {
    const prefix = newFolder();
    const args = ["--global", "--prefix", prefix, url];
    const refused = await run("npm", ["install", "--prefer-offline", "--loglevel=error", ...args], {
      cwd: prefix,
      env,
    });
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("again with --install-links") });
    await install(prefix, "--install-links", ...args);
    await expectToServe(join(prefix, "bin/flotilla"), hasPostgres ? `DATABASE_URL=${await newPostgresUrl()}` : "");
  });
});
