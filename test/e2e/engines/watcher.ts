import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Runs first in every page and worker. `self.reported` settles once all that it has seen has been sent. */
const WATCH = `(() => {
  const report = (body) => {
    self.reported = Promise.all([self.reported, fetch("/watcher/report", { method: "POST", body, keepalive: true })]);
  };
  const failed = ({ message, target }) => report("script: " + (message ?? "cannot load " + (target.src ?? target.href)));
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", ({ reason }) => report("script: " + reason));
  addEventListener("securitypolicyviolation", (event) => report("policy: " + event.effectiveDirective + " " + event.blockedURI));
})();`;

/** One mistake of each kind, to show that it would be caught. */
const MISTAKES = {
  thrown: 'throw new Error("Thrown on purpose");',
  rejected: 'Promise.reject(new Error("Rejected on purpose"));',
  styled: 'document.documentElement.setAttribute("style", "color: red");',
};

const isWorker = (path: string) => /^\/(sw|assets\/(bot|analysis)-worker)\./.test(path);

/**
 * A proxy that collects the script and policy errors of the pages that it passes on, since WebKit's driver cannot
 * read the console. The policy is passed on unchanged.
 */
export async function startWatcher(site: string) {
  const watcher = {
    url: "",
    errors: [] as string[],
    /** While this is false, only the watcher's own addresses answer. */
    connected: true,
    /** Added to the end of the pages' own script. */
    mistake: undefined as keyof typeof MISTAKES | undefined,
  };

  function edit(path: string, type = ""): ((body: string) => string) | undefined {
    if (type.includes("html"))
      return (body) => body.replace("<head>", '<head><script src="/watcher/watch.js"></script>');
    if (isWorker(path)) return (body) => WATCH + body;
    if (watcher.mistake && path.startsWith("/assets/page.")) return (body) => `${body};${MISTAKES[watcher.mistake]}`;
  }

  async function answer(incoming: IncomingMessage, outgoing: ServerResponse) {
    const { url: path, method } = incoming;
    if (path === "/watcher/watch.js") return outgoing.setHeader("Content-Type", "text/javascript").end(WATCH);
    if (path === "/watcher/report") {
      watcher.errors.push(await text(incoming));
      return outgoing.end();
    }
    if (!watcher.connected) return outgoing.destroy();
    const headers = { ...incoming.headers, "accept-encoding": "identity" };
    const onward = incoming.pipe(request(site + path, { method, headers, agent: false }));
    outgoing.on("close", () => onward.destroy());
    onward.on("error", () => outgoing.destroy());
    const [response] = await once(onward, "response");
    const change = edit(path, response.headers["content-type"]);
    if (change) delete response.headers["content-length"];
    outgoing.writeHead(response.statusCode, response.headers);
    if (change) outgoing.end(change(await text(response)));
    else response.on("error", () => outgoing.destroy()).pipe(outgoing);
  }

  const server = createServer((incoming, outgoing) => answer(incoming, outgoing).catch(() => outgoing.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  watcher.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return watcher;
}
