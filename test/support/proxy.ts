import { once } from "node:events";
import { createServer, request, type ServerResponse } from "node:http";
import { onTestFinished } from "vitest";

/** Stands between a browser and the server, and fails in the ways that networks and proxies do. */
export async function startProxy(port: number) {
  let cut = false;
  let held: (() => void)[] | undefined;
  let holdsAll = false;
  const streams = new Set<ServerResponse>();
  const frozen = new WeakSet<ServerResponse>();
  const seen: { url: string; status: number }[] = [];

  const server = createServer(async (incoming, outgoing) => {
    if (cut) return void incoming.socket.destroy();
    const { method, url: path = "", headers } = incoming;
    if (held && (method === "POST" || holdsAll)) await new Promise<void>((resolve) => held?.push(resolve));
    const upstream = request({ host: "127.0.0.1", port, method, path, headers, agent: false }, (answer) => {
      seen.push({ url: path, status: answer.statusCode as number });
      outgoing.writeHead(answer.statusCode as number, answer.headers);
      if (path.endsWith("/events")) streams.add(outgoing);
      answer.on("data", (chunk) => frozen.has(outgoing) || outgoing.write(chunk));
      answer.on("close", () => frozen.has(outgoing) || outgoing.end());
      answer.on("error", () => {});
    });
    upstream.on("error", () => {
      if (outgoing.headersSent) return;
      seen.push({ url: path, status: 502 });
      outgoing
        .writeHead(502, { "Content-Type": "text/html" })
        .end("<html><body><h1>502 Bad Gateway</h1></body></html>");
    });
    outgoing.on("close", () => {
      streams.delete(outgoing);
      upstream.destroy();
    });
    incoming.pipe(upstream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });

  return {
    url: `http://127.0.0.1:${(server.address() as { port: number }).port}`,
    seen,
    openStreams: () => streams.size,
    /** Breaks every connection, and refuses new ones until the proxy is mended. */
    cut() {
      cut = true;
      server.closeAllConnections();
    },
    mend() {
      cut = false;
    },
    /** The open streams go silent with no error, as when a phone sleeps. */
    freezeStreams() {
      for (const stream of streams) frozen.add(stream);
    },
    waiting: () => held?.length ?? 0,
    /** Holds back commands, or all new requests, as a slow network does, until the returned function is called. */
    hold(what: "commands" | "everything") {
      holdsAll = what === "everything";
      held = [];
      return () => {
        const waiting = held ?? [];
        held = undefined;
        for (const release of waiting) release();
      };
    },
  };
}
