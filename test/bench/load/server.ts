import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

interface Usage {
  readonly cpuMicros: number;
  readonly rss: number;
}

export interface Server {
  readonly port: number;
  usage(): Promise<Usage>;
  /** The longest event-loop delay and the peak memory since the last call. The first call only starts measuring. */
  peaks(): Promise<{ heldMs: number; rss: number }>;
  /** Collects garbage, and gives the memory that is left in use. */
  collect(): Promise<NodeJS.MemoryUsage>;
  startProfile(): Promise<void>;
  saveProfile(file: string): Promise<void>;
  /** Kills the server at once, so that it cannot store anything more. */
  kill(): Promise<void>;
}

/** Runs a server under the probe, and waits for the line that gives its address. Its other lines go to stderr. */
export async function startServer(script: string, env: NodeJS.ProcessEnv, cwd?: string): Promise<Server> {
  const child = fork(script, {
    cwd,
    env: { ...process.env, NODE_ENV: "production", ...env },
    execArgv: ["--import", new URL("probe.mjs", import.meta.url).href],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const unlessStopped = <Value>(work: Promise<Value>): Promise<Value> =>
    Promise.race([work, exited.then(() => Promise.reject(new Error("The server has stopped.")))]);
  const ask = async <Value>(question: string, detail?: string): Promise<Value> => {
    child.send([question, detail]);
    return (await unlessStopped(once(child, "message")))[0][0];
  };
  const port = new Promise<number>((resolve) => {
    createInterface(child.stdout as Readable).on("line", (line) => {
      const digits = / is at http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
      if (digits) resolve(Number(digits));
      else console.error(line);
    });
  });
  return {
    port: await unlessStopped(port),
    usage: () => ask("usage"),
    peaks: () => ask("peaks"),
    collect: () => ask("collect"),
    startProfile: () => ask("startProfile"),
    saveProfile: (file) => ask("saveProfile", file),
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
