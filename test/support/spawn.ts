import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundle.ts";

export type Program = ReturnType<typeof spawnProgram>;

/** Node's arguments for the built program. It does not live long enough to gain from optimising PGlite's code. */
export const PROGRAM = ["--liftoff-only", "--wasm-lazy-validation", join(ROOT, "dist/main.js")];

/** The built program in a process of its own. */
export function spawnProgram(env: Record<string, string>, cwd: string) {
  const child = spawn(process.execPath, PROGRAM, { cwd, env: { PORT: "0", ...env } });
  const output = { stdout: "", stderr: "" };
  const exited = once(child, "close").then(([code]) => ({ code, ...output }));
  child.stderr.on("data", (chunk) => {
    output.stderr += chunk;
  });
  const listening = new Promise<string>((resolve) => {
    child.stdout.on("data", (chunk) => {
      output.stdout += chunk;
      const url = / is at (http:\/\/[\w.:]+)/.exec(output.stdout)?.[1];
      if (url) resolve(url);
    });
  });
  const kill = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  return { exited, listening, kill, output };
}

/** Waits until the program is listening, and returns its URL. */
export async function urlOf(program: Program) {
  const url = await Promise.race([program.listening, program.exited]);
  if (typeof url !== "string") throw new Error(`The program stopped: ${url.stderr}`);
  return url;
}
