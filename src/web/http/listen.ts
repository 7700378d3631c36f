import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { Settings } from "../../platform/config/settings.ts";
import { errorCode, rootMessage, StartupError } from "../../platform/errors.ts";

const DRAIN_MS = 2000;

export interface Listener {
  readonly port: number;
  /** Starts handling requests, including those that have waited since the port was opened. */
  serve(handler: RequestListener): void;
  /** Stops listening, and gives requests in progress a moment to finish. */
  close(): Promise<void>;
}

/** Binds the port before the slow work of starting, so that a port in use is reported at once. */
export async function listen({ host, port }: Settings): Promise<Listener> {
  const early: Parameters<RequestListener>[] = [];
  let handler: RequestListener = (...exchange) => void early.push(exchange);
  const serve = (ready: RequestListener): void => {
    handler = ready;
    for (const exchange of early.splice(0)) ready(...exchange);
  };
  // nginx keeps an idle connection for 60 s and Caddy for 120 s, and closing one first races their next request.
  const server = createServer({ keepAliveTimeout: 125_000 }, (request, response) => handler(request, response));
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new StartupError(whyNot(error, host, port));
  });
  return { port: (server.address() as AddressInfo).port, serve, close: () => drain(server) };
}

function whyNot(error: unknown, host: string, port: number): string {
  const code = errorCode(error);
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use. Stop the program that has it, or set PORT to another.`;
  if (code === "EACCES") return `Port ${port} needs more rights than this user has. Set PORT to 1024 or above.`;
  return `HOST ${host} cannot be listened on (${rootMessage(error)}). Set HOST to an address of this machine, such as 127.0.0.1.`;
}

async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const idle = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(idle);
  clearTimeout(deadline);
}

/** Where the server can be opened. Listening on every interface adds the addresses for phones on the network. */
export function addressesOf(host: string, port: number): string[] {
  const url = (name: string): string => `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
  if (host !== "0.0.0.0" && host !== "::") return [url(host)];
  const outer = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === "IPv4" && !entry.internal);
  return ["127.0.0.1", ...outer.map((entry) => entry.address)].map(url);
}
