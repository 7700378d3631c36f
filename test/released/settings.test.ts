import { createECDH } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasPostgres, newPostgresUrl, useDatabase } from "../support/databases.ts";
import { startMailbox } from "../support/mail.ts";
import { freePort } from "../support/ports.ts";
import { newDataDir, newFolder, runProgram, startProgram } from "../support/program.ts";
import { startSite } from "../support/site.ts";
import { battle, named, placing, room, statusOf } from "./support.ts";

const empty = useDatabase();
const start = async (env = {}) => startSite(await empty(), { env });

test("PORT, HOST and DATA_DIR are read from .env, mail goes to the outbox, and SIGTERM exits with 0", async () => {
  const [cwd, dataDir, port] = [newFolder(), newDataDir(), await freePort()];
  writeFileSync(join(cwd, ".env"), `HOST=127.0.0.2\nDATA_DIR=${dataDir}\n`);
  const program = await startProgram({ PORT: String(port) }, cwd);
  expect(program.url).toBe(`http://127.0.0.2:${port}`);
  await program.visitor().post("/account/code", { email: "owner@example.test" });
  await expect.poll(() => program.output.stdout).toContain("SMTP_URL is not set, so a mail was written to the outbox");
  const logged = JSON.parse(program.output.stdout.split("\n").find((line) => line.includes('outbox"')));
  expect(logged).toMatchObject({ level: 30, file: join(dataDir, "outbox", readdirSync(join(dataDir, "outbox"))[0]) });
  expect([logged.file.endsWith(".eml"), readFileSync(logged.file, "utf8")]).toEqual([
    true,
    expect.stringMatching(/^\d{8}\r?$/m),
  ]);
  expect((await program.kill("SIGTERM")).code).toBe(0);
});

test.skipIf(!hasPostgres)("DATABASE_URL takes the embedded database's place", async () => {
  const [DATABASE_URL, cwd] = [await newPostgresUrl(), newFolder()];
  const [one, other] = await Promise.all([startProgram({ DATABASE_URL }, cwd), startProgram({ DATABASE_URL })]);
  const { code } = await room(one);
  expect((await other.visitor().open(`/r/${code}`)).button("Join")).toBeDefined();
  expect(existsSync(join(cwd, "data/db"))).toBe(false);
});

test("a wrong setting stops the program with a line that names it", async () => {
  const wrong = { PORT: "x", DATABASE_URL: "x", PUBLIC_URL: "x", SMTP_URL: "x", METRICS_TOKEN: "x", SHOT_SECONDS: "0" };
  for (const [name, value] of Object.entries(wrong)) {
    const { code, stderr } = await runProgram({ [name]: value }).exited;
    expect([code, stderr]).toEqual([1, expect.stringContaining(name)]);
  }
});

test("PUBLIC_URL is the origin of links, and with https the cookie is Secure and __Host-", async () => {
  const Origin = "https://flotilla.example";
  const host = (await start({ PUBLIC_URL: Origin })).visitor();
  const made = await host.post("/rooms", {}, { Origin });
  expect(made.headers.get("Set-Cookie")).toMatch(/^__Host-flotilla=.*Secure/);
  expect((await host.open(made.headers.get("Location"))).html).toContain(`${Origin}/r/`);
});

test.each([
  ["on", "https://flotilla.example"],
  ["off", "http://127.0.0.1"],
])("with TRUST_PROXY=%s, a forwarded request's origin is %s", async (TRUST_PROXY, origin) => {
  const headers = { "X-Forwarded-Proto": "https", "X-Forwarded-Host": "flotilla.example" };
  const page = await (await start({ TRUST_PROXY })).visitor().request("/", { headers });
  expect(page.attribute("[property='og:image']", "content")).toContain(origin);
});

test.each([
  [{ MAIL_FROM: "Flotilla <play@sender.example>" }, "play@sender.example"],
  [{ PUBLIC_URL: "http://flotilla.example" }, "flotilla@flotilla.example"],
])("SMTP_URL with %o sends mail from %s", async (env, from) => {
  const mailbox = await startMailbox();
  const site = await start({ ...env, SMTP_URL: mailbox.url });
  await site.visitor().post("/account/code", { email: "owner@example.test" }, { Origin: env.PUBLIC_URL ?? site.url });
  expect(await mailbox.next()).toMatchObject({ from: { address: from }, recipients: ["owner@example.test"] });
});

test.each([
  ["on", 429],
  ["off", 303],
])("with RATE_LIMITS=%s, a player's 121st challenge in an hour is answered %i", async (RATE_LIMITS, status) => {
  const player = (await start({ RATE_LIMITS })).visitor();
  await player.post("/account/name", { name: "Keen" });
  for (let made = 0; made < 120; made++) expect((await player.post("/challenges")).status).toBe(303);
  const last = await player.post("/challenges");
  expect([last.status, last.headers.has("Retry-After")]).toEqual([status, status === 429]);
});

test("PUSH_HOSTS allows further push services", async () => {
  const player = await named(await start({ PUSH_HOSTS: "127.0.0.2,127.0.0.3:8443" }), "Ida");
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
  const refuses = async (host: string) =>
    (await player.post("/push/subscribe", { endpoint: `https://${host}/a`, ...keys })).status >= 400;
  expect(await Promise.all(["127.0.0.2", "127.0.0.3:8443", "127.0.0.4"].map(refuses))).toEqual([false, false, true]);
});

test.each([
  [{}, 60, 30],
  [{ PLACEMENT_SECONDS: "7", SHOT_SECONDS: "500" }, 7, 500],
])("with %o there are %i seconds to place and %i to fire", async (env, placement, shot) => {
  const site = await start(env);
  const { host } = await placing(site);
  await site.clock.advance(1);
  expect(Math.abs((await host.reload()).secondsLeft - placement)).toBeLessThanOrEqual(1);
  const { first, path } = await battle(site);
  expect((await first.open(path)).secondsLeft).toBe(shot);
});

test.each([
  [{}, 120],
  [{ ABSENCE_SECONDS: "20" }, 20],
])("with %o a player may be away for %i seconds", async (env, absence) => {
  const site = await start({ ...env, SHOT_SECONDS: "500" });
  const { first, path } = await battle(site);
  const stream = await first.listen(path);
  await site.clock.advance(absence - 2);
  expect(statusOf(await first.open(path), "phase")).toBe("battle");
  await site.clock.advance(6);
  expect(statusOf(await first.open(path), "result")).toBe("won");
  stream.close();
});

test("/admin is 404 without ADMIN_TOKEN, and with it has Sign in, which takes token", async () => {
  expect((await (await start()).visitor().request("/admin")).status).toBe(404);
  const token = "sixteen-characters";
  const operator = (await start({ ADMIN_TOKEN: token })).visitor();
  await operator.open("/admin");
  const page = await operator.press("Sign in", { token });
  expect([page.status, page.button("Sign in")]).toEqual([200, undefined]);
});

test("CONTACT is shown on /about and /privacy", async () => {
  const visitor = (await start({ CONTACT: "keeper@example.test" })).visitor();
  for (const path of ["/about", "/privacy"]) expect((await visitor.open(path)).html).toContain("keeper@example.test");
});

test.each([
  ["filtered", [true, false]],
  ["generated", [false, false]],
  ["any", [true, true]],
])("with NAMES=%s, a plain name and one of staff are taken: %o", async (NAMES, taken) => {
  const site = await start({ NAMES });
  const takes = async (name: string) => (await site.visitor().post("/account/name", { name })).status === 303;
  expect([await takes("Ida"), await takes("Admin")]).toEqual(taken);
});
