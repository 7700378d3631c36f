import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startBackups } from "../../../src/features/maintenance/backups.ts";
import { recentFailures } from "../../../src/features/maintenance/failures.ts";
import { restoreFrom } from "../../cli/support.ts";
import { ADMIN_TOKEN, act, operator, profileOf } from "../../support/admin.ts";
import { DAY, HOUR, wait } from "../../support/daily.ts";
import { useDatabase } from "../../support/databases.ts";
import { FLEET } from "../../support/fleets.ts";
import { startSiteWithMail } from "../../support/mail.ts";
import { beat, cast, exchange, named, seatTogether } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();
const withToken = { env: { ADMIN_TOKEN } };

test("every route under /admin refuses a visitor, a player and an expired sign-in", async () => {
  const site = await startSite(await empty(), withToken);
  const [player, expired] = [await named(site, "Ida"), await operator(site)];
  await wait(site, 12 * HOUR - 5);
  expect((await expired.open("/admin")).text("h1")).toBe("Today");
  await wait(site, 5);
  const routes = site.services().app.routes.filter(({ path, handler }) => path.startsWith("/admin") && !handler.guards);
  expect(routes.length).toBeGreaterThan(15);
  for (const visitor of [site.visitor(), player, expired]) {
    for (const { method, path } of routes) {
      const address = path.replace("/players/:key", profileOf(player));
      const fields = { action: "delete", reason: "x", confirmed: "1", announcement: "x", draining: "on" };
      const page = await (method === "GET" ? visitor.request(address) : visitor.post(address, fields));
      expect([page.status, page.text("main h1")], `${method} ${path}`).toEqual([
        path === "/admin" ? 200 : 403,
        "Operator",
      ]);
    }
  }
  expect((await expired.post("/admin/site/texts", { aboutText: "Our <club>" })).html).toContain(">Our &lt;club&gt;<");
  await expired.open("/admin/log");
  const log = await expired.press("Sign in", { token: ADMIN_TOKEN });
  expect([...log.document.querySelectorAll("#admin-log span")].map((row) => row.textContent.trim())).toEqual([
    "Signed in",
    "Signed in",
  ]);
});

test("attempts are limited, a new token signs everyone out, and without one there is no page", async () => {
  const database = await empty();
  const site = await startSite(database, withToken);
  const admin = await operator(site);
  const statuses = [];
  for (let tried = 0; tried < 10; tried++)
    statuses.push((await site.visitor().post("/admin/sign-in", { token: "guess" })).status);
  expect(statuses).toEqual([...Array(9).fill(403), 429]);
  expect((await site.visitor().post("/admin/sign-in", { token: ADMIN_TOKEN })).headers.get("Retry-After")).toBe("90");
  admin.url = (await startSite(database, { env: { ADMIN_TOKEN: "another secret altogether" } })).url;
  expect((await admin.request("/admin/log")).status).toBe(403);
  admin.url = (await startSite(database)).url;
  expect([(await admin.request("/admin")).status, (await admin.post("/admin/sign-in")).status]).toEqual([404, 404]);
});

test("the operator sees no fleet of a running match, on their own pages or by their links", async () => {
  const site = await startSite(await empty(), withToken);
  const [ida, bo] = await cast(site, "Ida", "Bo");
  const match = await seatTogether(ida, bo);
  await exchange(site, match, 2);
  await ida.post(`${match}/report`, { reason: "cheating" });
  const admin = await operator(site);
  for (const path of ["/admin/reports", `/admin${profileOf(bo)}`, match, `${match}/review`, `${match}/record`])
    expect((await admin.open(path)).html, path).not.toMatch(new RegExp(`${FLEET.slice(0, 5)}|data-state="ship"`));
});

test("health warns of a proxy that is not trusted, counts failed mail, and shows the mail server's answer", async () => {
  const site = await startSiteWithMail(await empty(), { ...withToken, expectErrors: true });
  const admin = await operator(site);
  await site.visitor().post("/account/code", { email: "bounce@example.com" });
  const page = await admin.request("/admin", { headers: { "X-Forwarded-For": "192.0.2.1" } });
  expect([page.text(".warnings"), admin.page.text(".warnings")]).toEqual([
    expect.stringContaining("TRUST_PROXY=on"),
    expect.not.stringContaining("TRUST_PROXY"),
  ]);
  expect(page.text("#health")).toMatch(/0\.0\.0-testDatabase\d+ MBFree disk[\d.]+ .B.*Mail that was not sent: 1/);
  expect((await admin.press("Send a test mail", { email: "me@example.com" })).text("#mail-answer")).toMatch(
    /^Handed over: 250 /,
  );
  expect((await site.mailbox.next()).recipients).toEqual(["me@example.com"]);
  expect((await admin.press("Send a test mail", { email: "bounce@example.com" })).text("#mail-answer")).toMatch(
    /^Not sent: 550 No mailbox/,
  );
});

test("the operator's texts stay text, an announcement is on every page but the cached ones, and too much is handed back", async () => {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN, CONTACT: "ops@example.com" } });
  const [admin, visitor] = [await operator(site), site.visitor()];
  const match = await seatTogether(visitor, site.visitor());
  await admin.post("/admin/site/announcement", { announcement: "Back at <b>six</b>" });
  for (const path of ["/", match, "/nowhere", "/guide"])
    expect((await visitor.request(path, { headers: { Accept: "text/html" } })).text("#announcement"), path).toBe(
      "Back at <b>six</b>",
    );
  expect((await visitor.request("/offline")).text("#announcement")).toBeUndefined();

  const privacyText = `Room E5 <i>only</i>\n\n${"学".repeat(4900)}`;
  await admin.post("/admin/site/texts", { privacyText });
  const page = await visitor.open("/privacy");
  expect([page.text(".own-text"), page.attribute("#contact a", "href")]).toEqual([
    "Room E5 <i>only</i>",
    "mailto:ops@example.com",
  ]);
  expect((await admin.open("/admin/site")).html).toContain("Room E5 &lt;i&gt;only");
  const refused = await admin.post("/admin/site/announcement", { announcement: "x".repeat(201) });
  expect([refused.status, refused.text("[name=announcement]").length]).toEqual([422, 201]);
});

test("the embedded database backs itself up each day, keeps seven, and such a backup restores", async () => {
  const database = await empty();
  const site = await startSite(database, { env: { ADMIN_TOKEN, BACKUPS: "" } });
  const folder = join(site.dataDir, "backups");
  const [ida, bo] = await cast(site, "Ida", "Bo");
  await beat(site, ida, bo);
  await act(await operator(site), bo, "Take off the ladder");
  mkdirSync(folder);
  writeFileSync(join(folder, "mine.backup"), "");
  for (let day = 0; day < 9; day++) await wait(site, DAY);
  const files = readdirSync(folder).sort();
  expect([files.length, files.at(-1)]).toEqual([8, "mine.backup"]);
  expect((await (await operator(site)).open("/admin")).text("#health")).toContain(
    `Last backup: ${files[6].slice(9, 19)}`,
  );
  await site.stop();

  await restoreFrom((await empty()).db, join(folder, files[6]));
  bo.url = (await startSite(database, { clock: site.clock })).url;
  expect((await bo.open("/matches")).html).toMatch(/taken you off the ladder.*Ida/s);
});

test("a backup waits for a quiet moment, and is not made without room", async () => {
  const site = await startSite(await empty());
  await named(site, "Ida");
  const { db, clock, dataDir } = site;
  let playing = 1;
  const settings = { dataDir, backups: 7 };
  startBackups({
    db,
    clock,
    settings,
    log: { warn() {} },
    matches: { playing: async () => playing },
    freeBytes: () => 85e6,
  });
  await wait(site, 61);
  expect(await recentFailures(db, clock.now())).toEqual([]);
  playing = 0;
  await wait(site, 61);
  expect([await recentFailures(db, clock.now()), readdirSync(dataDir)]).toMatchObject([
    [{ kind: "no-room-for-backup" }],
    [],
  ]);
});
