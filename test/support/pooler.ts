import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

const SSL_REQUEST = 80877103;
const TERMINATE = "X".charCodeAt(0);

/**
 * A minimal stand-in for a pooler in transaction mode. All clients share one session, and each response goes to the
 * client that wrote last. Clients must take turns, and Postgres must ask for no password.
 */
export async function startTransactionPooler(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const session = connect(Number(url.port), "127.0.0.1").on("error", () => {});
  const greeting: Buffer[] = [];
  let speaker: Socket | undefined;
  let greeted = false;
  session.on("data", (chunk) => {
    if (!greeted) greeting.push(chunk);
    speaker?.write(chunk);
  });
  const server = createServer((client) => {
    let started = false;
    client.on("error", () => {});
    client.on("data", (chunk) => {
      if (chunk[0] === TERMINATE) return void client.end();
      if (!started && chunk.readInt32BE(4) === SSL_REQUEST) return void client.write("N");
      speaker = client;
      if (started) greeted = true;
      if (started || !greeted) session.write(chunk);
      else client.write(Buffer.concat(greeting));
      started = true;
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    session.destroy();
  });
  url.port = String((server.address() as AddressInfo).port);
  return url.href;
}
