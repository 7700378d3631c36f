import { once } from "node:events";
import { mkdir, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode } from "../errors.ts";
import { hashOf, newToken } from "../tokens.ts";

export type Unlock = () => Promise<void>;
export type OnCall = (caller: Socket) => void;

const hangUp: OnCall = (caller) => caller.destroy();
const pipeFor = (folder: string): string => `\\\\.\\pipe\\flotilla-${hashOf(folder.toLowerCase())}`;

/** Systems cut a socket's path at about 104 bytes. */
const LONGEST_FOLDER = 80;

/**
 * Locks a directory against other processes, or returns undefined if one holds it.
 *
 * The lock is a listening socket. The system closes it when the process dies, however it dies, and it holds
 * across containers that share the directory, neither of which is true of a file with a process id in it.
 */
export function lockDirectory(directory: string, onCall: OnCall = hangUp): Promise<Unlock | undefined> {
  return inLockFolder(directory, (folder, shortcut) =>
    process.platform === "win32" ? lockByPipe(folder, onCall) : lockBySocket(folder, shortcut, onCall),
  );
}

/** Connects to the process that holds the directory, if one does and this user may. */
export function callHolder(directory: string): Promise<Socket | undefined> {
  return inLockFolder(directory, async (folder, shortcut) => {
    const paths =
      process.platform === "win32" ? [pipeFor(folder)] : (await readdir(folder)).map((name) => join(shortcut, name));
    for (const path of paths) {
      const socket = await call(path).catch(() => undefined);
      if (socket) return socket;
    }
    return undefined;
  });
}

async function inLockFolder<Value>(
  directory: string,
  work: (folder: string, shortcut: string) => Promise<Value>,
): Promise<Value> {
  const folder = join(directory, "lock");
  await mkdir(folder, { recursive: true });
  const real = await realpath(folder);
  if (process.platform === "win32" || Buffer.byteLength(real) <= LONGEST_FOLDER) return work(real, real);

  const shortcut = join(tmpdir(), `flotilla-${newToken().slice(0, 8)}`);
  await symlink(real, shortcut);
  try {
    return await work(real, shortcut);
  } finally {
    await rm(shortcut);
  }
}

// Each process listens before it checks for others, so of two that start together at least one sees the other.
async function lockBySocket(folder: string, shortcut: string, onCall: OnCall): Promise<Unlock | undefined> {
  const own = newToken().slice(0, 12);
  const server = await listenOn(join(shortcut, own), onCall);
  const unlock: Unlock = async () => {
    server.close();
    await rm(join(folder, own), { force: true });
  };
  for (const other of (await readdir(folder)).filter((name) => name !== own)) {
    if (await isListening(join(shortcut, other))) {
      await unlock();
      return undefined;
    }
    await rm(join(folder, other), { force: true });
  }
  return unlock;
}

async function lockByPipe(folder: string, onCall: OnCall): Promise<Unlock | undefined> {
  try {
    const server = await listenOn(pipeFor(folder), onCall);
    return async () => void server.close();
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function listenOn(path: string, onCall: OnCall): Promise<Server> {
  const server = createServer((caller) => onCall(caller.on("error", () => {}))).unref();
  await once(server.listen(path), "listening");
  return server;
}

async function call(path: string): Promise<Socket> {
  const socket = connect(path).on("error", () => {});
  await once(socket, "connect");
  return socket;
}

async function isListening(path: string): Promise<boolean> {
  try {
    (await call(path)).destroy();
    return true;
  } catch (error) {
    // Any other failure, such as a socket that is another user's, does not show that its owner is dead.
    return !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(errorCode(error) ?? "");
  }
}
