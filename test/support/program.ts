import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { ROOT } from "../../scripts/bundle.ts";
import { Visitor } from "./visitor.ts";

export const newFolder = () => mkdtempSync(join(inject("scratch"), "folder-"));

/** The built program in a process of its own, which ends with the test. */
export function runProgram(env: Record<string, string>, cwd = newFolder()) {
  const child = spawn(process.execPath, [join(ROOT, "dist/main.js")], { cwd, env: { PORT: "0", ...env } });
  const output = { stdout: "", stderr: "" };
  const exited = once(child, "close").then(([code]) => ({ code, ...output }));
  child.stderr.on("data", (chunk) => {
    output.stderr += chunk;
  });
  const listening = new Promise<string>((resolve) => {
    child.stdout.on("data", (chunk) => {
      output.stdout += chunk;
      const url = /Flotilla is at (http:\/\/[\w.:]+)/.exec(output.stdout)?.[1];
      if (url) resolve(url);
    });
  });
  const kill = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await kill()));
  return { exited, listening, kill, output };
}

export async function startProgram(env: Record<string, string>, cwd?: string) {
  const program = runProgram(env, cwd);
  const url = await Promise.race([program.listening, program.exited]);
  if (typeof url !== "string") throw new Error(`The program stopped: ${url.stderr}`);
  return { ...program, url, port: new URL(url).port, visitor: () => new Visitor(url) };
}
