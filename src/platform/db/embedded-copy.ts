import { cp } from "node:fs/promises";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import type { PGlite } from "@electric-sql/pglite";

// Only one process can open an embedded database. So that another can back it up, the server pauses all queries while
// the files are copied. The two processes talk over the socket that locks the directory.

/** Queries resume after this long, in case the copying process has hung. */
const LONGEST_HOLD_MS = 60_000;

function linesFrom(socket: Socket): () => Promise<string | undefined> {
  const lines = createInterface(socket);
  socket.on("close", () => lines.close());
  const iterator = lines[Symbol.asyncIterator]();
  return () =>
    iterator.next().then(
      ({ value }) => value,
      () => undefined,
    );
}

/** Runs in the server, and pauses its queries until the copying process releases it. */
export async function pauseForCopy(caller: Socket, client: PGlite, hasRoom: () => boolean): Promise<void> {
  const readLine = linesFrom(caller.setTimeout(LONGEST_HOLD_MS, () => caller.destroy()));
  if ((await readLine()) !== "hold") return;
  if (!hasRoom()) return void caller.destroy();
  // After a checkpoint, the copy opens without a long recovery.
  await client.exec("checkpoint");
  // Every other query waits for an open transaction.
  await client.transaction(async () => {
    caller.write("holding\n");
    if ((await readLine()) === "release") caller.write("released\n");
  });
}

/** Runs in the copying process. Returns false unless the server stayed paused for the whole copy. */
export async function copyWhilePaused(holder: Socket, from: string, to: string): Promise<boolean> {
  const readLine = linesFrom(holder);
  try {
    holder.write("hold\n");
    if ((await readLine()) !== "holding") return false;
    await cp(from, to, { recursive: true });
    holder.write("release\n");
    return (await readLine()) === "released";
  } finally {
    holder.destroy();
  }
}
