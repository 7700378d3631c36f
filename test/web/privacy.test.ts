import { readdirSync, readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { CODE_MINUTES } from "../../src/features/accounts/codes.ts";
import { UNSEEN_MS } from "../../src/features/accounts/empty-guests.ts";
import { SESSION_SECONDS } from "../../src/features/accounts/sessions.ts";
import { COUNTED_RUNS } from "../../src/features/range/score.ts";
import { REPORTS_KEPT_MS } from "../../src/features/reports/reports.ts";
import { DELETION_NOTICE_MS } from "../../src/features/sanctions/notices.ts";
import { rowsOf } from "../../src/platform/db/backup/rows.ts";
import { DAY_MS } from "../../src/platform/time.ts";
import { LANGUAGES } from "../../views/messages/languages.ts";
import { ADMIN_TOKEN, operator } from "../support/admin.ts";
import { useDatabase } from "../support/databases.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();

/** These hold nothing about any player. */
const IMPERSONAL = ["admin_sessions", "failures", "push_keys", "site_options", "uptime", "watchers"];

const valuesOf = (page, name: string) =>
  [...page.document.querySelectorAll(`[${name}]`)].flatMap((each) => each.getAttribute(name).split(" "));

test("the privacy page speaks for every table that is not known to be impersonal", async () => {
  const site = await startSite(await empty());
  const tables = await rowsOf(site.db, sql`select tablename from pg_tables where schemaname = 'public'`);
  const mentioned = valuesOf(await site.visitor().open("/privacy"), "data-tables");
  expect([...mentioned, ...IMPERSONAL].sort()).toEqual(tables.map(({ tablename }) => tablename).sort());
});

test("it names every cookie that the server or a script sets", async () => {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
  const visitor = await operator(site);
  await visitor.post("/theme", { theme: "dark" });
  await visitor.post("/language", { language: "en" });
  await visitor.post("/account/code", { email: "ida@example.com" });
  await visitor.post("/developers", { name: "Randy" });
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) => /\.tsx?$/.test(file));
  const textOf = (file: string) => readFileSync(`src/${file}`, "utf8");
  const scripted = sources.flatMap((file) =>
    [...textOf(file).matchAll(/document\.cookie = .(\w*)/g)].map(([, name]) => name),
  );
  const set = new Set([...visitor.cookies.keys(), ...scripted]);
  expect(valuesOf(await visitor.open("/privacy"), "data-cookie").sort()).toEqual([...set].sort());
  // Both of these take a cookie's name only from the page's own list.
  expect(sources.filter((file) => /setCookie\(|set-cookie/i.test(textOf(file))).sort()).toEqual([
    "web/http/cookies.ts",
    "web/preferences/routes.ts",
  ]);
});

test.each(LANGUAGES)("its figures are the code's, in $site.language", ({ privacy: { topics, cookies } }) => {
  const figures = [
    topics.account.detail,
    topics.email.detail,
    topics.bots.detail,
    topics.moderation.detail,
    cookies.flotilla,
  ];
  expect(figures.flatMap((text) => text.match(/\d+/g).map(Number))).toEqual([
    UNSEEN_MS / DAY_MS,
    CODE_MINUTES,
    COUNTED_RUNS,
    REPORTS_KEPT_MS / DAY_MS,
    DELETION_NOTICE_MS / DAY_MS,
    (SESSION_SECONDS * 1000) / DAY_MS,
  ]);
});

test("it says what this server does with backups and mail, and is linked from the harbour and the email field", async () => {
  const visitor = (await startSite(await empty(), { env: { BACKUPS: "3" } })).visitor();
  expect((await visitor.open("/privacy")).text("main")).toMatch(
    /writes each mail to a file.*within 3 days\..*given no address/s,
  );
  for (const path of ["/", "/shop", "/guide", "/about"])
    expect((await visitor.open(path)).text("footer")).toMatch(/^About Privacy/);
  for (const path of ["/account", "/recover"])
    expect((await visitor.open(path)).attribute("form:has(#email) + p [href='/privacy']", "href")).toBe("/privacy");
});
