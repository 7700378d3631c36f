import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { spawnProgram, urlOf } from "./spawn.ts";
import { Visitor } from "./visitor.ts";

export const newFolder = () => mkdtempSync(join(inject("scratch"), "folder-"));

/** Returns a data directory that already holds a database, since creating one takes the program several seconds. */
export function newDataDir() {
  const folder = newFolder();
  const cwd = join(folder, "db");
  mkdirSync(cwd);
  execFileSync("tar", ["-xf", join(inject("scratch"), "migrated.tar")], { cwd, stdio: "pipe" });
  return folder;
}

/** The built program in a process of its own, which ends with the test. */
export function runProgram(env: Record<string, string>, cwd = newFolder()) {
  const program = spawnProgram(env, cwd);
  onTestFinished(async () => void (await program.kill()));
  return program;
}

export async function startProgram(env: Record<string, string>, cwd?: string) {
  const program = runProgram(env, cwd);
  const url = await urlOf(program);
  return { ...program, url, port: new URL(url).port, visitor: () => new Visitor(url) };
}
