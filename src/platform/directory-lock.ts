import { once } from "node:events";
import { mkdir, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { errorCode } from "./errors.ts";
import { hashOf, newToken } from "./tokens.ts";

export type Unlock = () => Promise<void>;

/** Systems cut a socket's path at about 104 bytes. */
const LONGEST_FOLDER = 80;

/**
 * Locks a directory against other processes, or gives undefined if one holds it.
 *
 * The lock is a listening socket. The system closes it when the process dies, however it dies, and it holds
 * across containers that share the directory, neither of which is true of a file with a process id in it.
 */
export async function lockDirectory(directory: string): Promise<Unlock | undefined> {
  const folder = join(directory, "lock");
  await mkdir(folder, { recursive: true });
  const real = await realpath(folder);
  if (process.platform === "win32") return lockByPipe(real);
  if (Buffer.byteLength(real) <= LONGEST_FOLDER) return lockBySocket(real, real);

  const shortcut = join(tmpdir(), `flotilla-${newToken().slice(0, 8)}`);
  await symlink(real, shortcut);
  try {
    return await lockBySocket(real, shortcut);
  } finally {
    await rm(shortcut);
  }
}

// Each contender listens first and looks second, so of two that start together at least one sees the other.
async function lockBySocket(folder: string, shortcut: string): Promise<Unlock | undefined> {
  const own = newToken().slice(0, 12);
  const server = await listenOn(join(shortcut, own));
  const unlock: Unlock = async () => {
    server.close();
    await rm(join(folder, own), { force: true });
  };
  for (const other of (await readdir(folder)).filter((name) => name !== own)) {
    if (await answers(join(shortcut, other))) {
      await unlock();
      return undefined;
    }
    await rm(join(folder, other), { force: true });
  }
  return unlock;
}

async function lockByPipe(folder: string): Promise<Unlock | undefined> {
  try {
    const server = await listenOn(`\\\\.\\pipe\\flotilla-${hashOf(folder.toLowerCase())}`);
    return async () => void server.close();
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function listenOn(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), "listening");
  return server;
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    // Any other failure, such as a socket that is another user's, does not show that its owner is dead.
    return !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(errorCode(error) ?? "");
  } finally {
    socket.destroy();
  }
}
