// Plays a match in Chromium through deploy/nginx.conf or deploy/Caddyfile, and stops each process in turn:
//   npm run test:proxy -- nginx|caddy
// Only the name, the ports and the certificate differ from those files, and a strict referrer policy is added, as
// hardening guides advise. It needs that proxy, openssl, Postgres and IPv6 on loopback.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright";
import { buildIfChanged, ROOT } from "../../scripts/bundle.ts";
import { CHROMIUM_FLAGS, findChromium, findPostgres } from "../../scripts/tools.ts";
import { startServer } from "../bench/load/server.ts";
import { cellOf, quickMatch, see, seeState, status, toBattle } from "../support/browser.ts";
import { startCluster } from "../support/cluster.ts";
import { shipCells, WATER } from "../support/fleets.ts";
import { freePort } from "../support/ports.ts";

const proxy = process.argv[2];
assert(proxy === "nginx" || proxy === "caddy", "Name the proxy: nginx or caddy.");
const folder = mkdtempSync(join(tmpdir(), "flotilla-proxy-"));
const [http, https, ...ports] = await Promise.all([freePort(), freePort(), freePort(), freePort()]);
const origin = `https://127.0.0.1:${https}`;
const [certificate, key, config] = ["fullchain.pem", "privkey.pem", "config"].map((name) => join(folder, name));

const example = (name: string) =>
  readFileSync(join(ROOT, "deploy", name), "utf8").replace(/:300([01])\b/g, (_, index) => `:${ports[index]}`);

function startNginx() {
  const site = example("nginx.conf")
    .replaceAll("/etc/letsencrypt/live/flotilla.example", folder)
    .replace("listen 80", `listen 127.0.0.1:${http}`)
    .replace(/^ +listen 443/m, `listen 127.0.0.1:${https}`)
    .replace("[::]:80", `[::1]:${http}`)
    .replace("[::]:443", `[::1]:${https}`)
    .replace("location / {", "$& proxy_hide_header Referrer-Policy; add_header Referrer-Policy no-referrer;");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = "daemon off; master_process off; pid pid; error_log log; events {}";
  writeFileSync(config, `${main} http { access_log log; ${scratch.join(" ")}\n${site} }`);
  return spawn("nginx", ["-p", folder, "-c", config], { stdio: "inherit" });
}

function startCaddy() {
  const site = example("Caddyfile")
    .replace("\tlog {", `admin off\nauto_https off\nlog {\noutput file ${join(folder, "log")}`)
    .replace("flotilla.example {", `${origin} {\nbind 127.0.0.1\ntls ${certificate} ${key}`)
    .replace("lb_policy", "header_down Referrer-Policy no-referrer\n$&");
  writeFileSync(config, site);
  const env = { PATH: process.env.PATH, HOME: folder };
  return spawn("caddy", ["run", "--adapter", "caddyfile", "--config", config], { env, stdio: "inherit" });
}

const undoing: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true })];
try {
  await buildIfChanged();
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-out", certificate, "-keyout", key], { stdio: "ignore" });
  const running = proxy === "nginx" ? startNginx() : startCaddy();
  undoing.push(() => running.kill() && once(running, "exit"));
  const cluster = await startCluster(findPostgres() as string);
  undoing.push(cluster.remove);
  const settings = { HOST: "127.0.0.1", DATABASE_URL: cluster.url, PUBLIC_URL: origin, TRUST_PROXY: "on" };
  const start = (port: number) => startServer(join(ROOT, "dist/main.js"), { ...settings, PORT: String(port) }, folder);
  const servers = await Promise.all(ports.map(start));
  undoing.push(() => Promise.all(servers.map((server) => server.kill())));
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  undoing.push(() => browser.close());

  const options = { ignoreHTTPSErrors: true, serviceWorkers: "block", reducedMotion: "reduce" } as const;
  const [one, other] = [await browser.newPage(options), await browser.newPage(options)];
  for (const page of [one, other]) await page.goto(origin);
  await quickMatch(one, other);
  const [first, second] = await toBattle(one, other);
  let loads = 0;
  for (const page of [one, other]) page.on("load", () => loads++);
  let repeats = 0;
  /** A player whose page says that a shot did not get through fires it again. */
  const shoot = async (page: Page, cell: string) => {
    const target = cellOf(page, "enemy", cell);
    const landed = target.and(page.locator(":not([data-state=unknown])"));
    await see(status(page)).toHaveAttribute("data-turn", "you");
    for (;;) {
      await target.click();
      await see(landed.or(page.locator("#notice:not(:empty)")).first()).toBeVisible();
      if ((await landed.count()) > 0) return;
      assert(++repeats <= 2, "More shots were turned away than processes were killed.");
    }
  };
  for (const [index, cell] of shipCells().entries()) {
    if (index > 0) await shoot(second, WATER[index]);
    await shoot(first, cell);
    await seeState(second, "own", cell, /hit|sunk/);
    if (index === 4) await servers[0].kill();
    if (index === 7) servers[0] = await start(ports[0]);
    if (index === 11) await servers[1].kill();
  }
  await see(status(first)).toHaveAttribute("data-result", "won");
  await see(status(second)).toHaveAttribute("data-result", "lost");

  const protocols = await first.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
      .map((entry) => (entry as PerformanceResourceTiming).nextHopProtocol)
      .filter(Boolean),
  );
  assert.deepEqual([...new Set(protocols)], ["h2"]);
  assert((await first.context().cookies()).some(({ name, secure }) => name === "__Host-flotilla" && secure));
  assert.equal(loads, 0);

  await servers[0].kill();
  assert.match(String((await first.request.get(`${origin}/r/SECRET`)).status()), /^50[23]$/);
  if (proxy === "nginx") {
    const headers = { Connection: "close" };
    assert.equal((await fetch(`http://[::1]:${http}/r/SECRET`, { headers, redirect: "manual" })).status, 308);
  }
  assert.doesNotMatch(readFileSync(join(folder, "log"), "utf8"), /SECRET|\/m\/|client:|remote_ip/);
  console.log(`A whole match was played through ${proxy} over HTTPS and HTTP/2, with each process killed once.`);
  console.log(`Shots that had to be fired again: ${repeats}.`);
} finally {
  for (const undo of undoing.reverse()) await undo();
}
