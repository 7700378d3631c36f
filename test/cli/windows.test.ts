import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { findPostgres, onPath } from "../../scripts/tools.ts";
import { newFolder } from "../support/program.ts";

test.skipIf(!onPath("git"))("a checkout with Windows's line ends has the same bytes as any other", () => {
  const files = [
    "src/cli/main.ts",
    ".ci/run",
    "public/icon-192.png",
    "migrations/0000_matches.sql",
    ...["db.tar.br", "flotilla.backup", "story.json"].map((name) => `test/fixtures/0006_salvo_aims/${name}`),
  ];
  const cwd = newFolder();
  for (const file of [".gitattributes", ...files]) cpSync(join(ROOT, file), join(cwd, file));
  for (const command of ["init", "add .", "checkout-index --all --prefix=clone/"])
    execFileSync("git", ["-c", "core.autocrlf=true", ...command.split(" ")], { cwd, stdio: "pipe" });
  const changed = files.filter(
    (file) => !readFileSync(join(cwd, "clone", file)).equals(readFileSync(join(ROOT, file))),
  );
  expect(changed).toEqual([]);
});

test("the tests' tools are found by their Windows names", () => {
  const folder = newFolder();
  for (const name of ["initdb.exe", "postgres.exe"]) writeFileSync(join(folder, name), "");
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("PATH", folder).stubEnv("POSTGRES_BIN", folder);
  expect([onPath("initdb"), findPostgres()]).toEqual([join(folder, "initdb.exe"), folder]);
});
