import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createLog } from "../../src/platform/log.ts";
import { newToken } from "../../src/platform/tokens.ts";
import { useDatabase } from "../support/databases.ts";
import { FLEET } from "../support/fleets.ts";
import { startSiteWithMail } from "../support/mail.ts";
import { beginBattle, joinRoom, openRoom } from "../support/scenes.ts";

const empty = useDatabase();

test("a failed query is logged without its parameters", async () => {
  const { db } = await empty();
  const lines: string[] = [];
  const err = await db.execute(sql`select ${FLEET} from nowhere`).catch((error) => error);
  createLog({ write: (line) => void lines.push(line) }).error({ err }, "A request failed");
  expect(err.message).toContain(FLEET);
  expect(lines.join()).not.toContain(FLEET);
  expect(JSON.parse(lines[0]).err).toMatchObject({ code: "42P01", message: 'relation "nowhere" does not exist' });
});

test.each([FLEET, "skipper@example.org", "192.0.2.7", "2001:db8::7", "04871263", newToken(), "x\n    at A1-A5"])(
  "a value that the database quotes is hidden: %#",
  async (secret) => {
    const { db } = await empty();
    const lines: string[] = [];
    const err = await db.execute(sql`select ${secret}::text::boolean`).catch((error) => error);
    createLog({ write: (line) => void lines.push(line) }).error({ err }, "A request failed");
    expect(err.cause.message).toContain(secret);
    expect(JSON.parse(lines[0]).err.message).toMatch(/^invalid input syntax for type boolean: "(x|[… ]+")$/);
    expect(lines[0]).not.toContain("A1-A5");
  },
);

test("when requests fail, the log says which route and why, and holds no token, code, address or fleet", async () => {
  const site = await startSiteWithMail(await empty(), { expectErrors: true, env: { TRUST_PROXY: "on" } });
  const { host, link, path } = await openRoom(site);
  const { first } = await beginBattle(host, await joinRoom(site, link));
  const code = await site.askCode(first, "/account", "skipper@example.org");
  const bounced = site.visitor();
  await bounced.open("/account");
  await bounced.press("Send code", { email: "bounce@example.org" });
  await site.services().mailer.settled();

  const tables = ["matches", "mailed_codes"];
  for (const table of tables)
    await site.db.execute(sql.raw(`alter table ${table} add constraint broken check (false) not valid`));
  const statuses = [
    (await first.post(`${path}/shots`, { cell: "E5" }, { "X-Forwarded-For": "192.0.2.7" })).status,
    (await first.post("/rooms")).status,
    (await first.press("Confirm", { code })).status,
  ];
  for (const table of tables) await site.db.execute(sql.raw(`alter table ${table} drop constraint broken`));

  expect(statuses).toEqual([500, 500, 500]);
  expect(site.logged.map((line) => JSON.parse(line))).toMatchObject([
    { msg: "A mail could not be sent" },
    { msg: "A request failed", route: "/m/:id/shots", err: { code: "23514" } },
    { route: "/rooms" },
    { method: "POST" },
  ]);
  const secrets = [
    ...first.cookies.values(),
    code,
    link.slice(-6),
    path.slice(3),
    "A1-A5",
    "@example",
    "192.0.2",
    "127.0.0",
  ];
  // The time is digits, which a code could match by chance.
  for (const secret of secrets) expect(site.logged.join().replace(/"time":\d+/g, "")).not.toContain(secret);
});
