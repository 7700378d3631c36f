import { expect, test } from "vitest";
import { en } from "../../views/messages/en/index.ts";
import { ADMIN_TOKEN, act, operator, profileOf } from "../support/admin.ts";
import { audit } from "../support/audit.ts";
import { DESKTOP, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { cast, exchange, seatTogether } from "../support/rated.ts";
import { startSite } from "../support/site.ts";
import { tour } from "../support/tour.ts";

// `look.test.ts` audits the pages of a game on every run. This audits all the others too.

const empty = useDatabase();
const openPage = useBrowser();
const LONG = { timeout: 1_200_000 };

test("every page of the tour passes the audit", LONG, async () => {
  const site = await startSite(await empty());
  const page = await openPage("about:blank", DESKTOP);
  await tour(site, page, en, async (name) => expect.soft(await audit(page), name).toEqual([]));
});

test("the pages for operators and programmers pass the audit", LONG, async () => {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN, CONTACT: "ops@example.com" } });
  const [reported, reporter] = await cast(site, "Maximiliane Wolkenstein", "Ida");
  const match = await seatTogether(reporter, reported);
  await exchange(site, match, 6);
  const admin = await operator(site);
  await act(admin, reported, "Take off the ladder");
  await reporter.post(`${match}/report`, { reason: "cheating" });
  await admin.post("/admin/site/announcement", { announcement: "The server restarts at six." });

  const page = await openPage(`${site.url}/admin`, DESKTOP);
  expect.soft(await audit(page), "signing in").toEqual([]);
  await page.context().addCookies([...admin.cookies].map(([name, value]) => ({ name, value, url: site.url })));
  const adminPaths = ["", "/reports", "/players?q=Ida", profileOf(reported), "/site", "/log"];
  for (const path of [...adminPaths.map((path) => `/admin${path}`), "/developers/api", "/about"]) {
    expect((await page.goto(site.url + path)).status(), path).toBe(200);
    expect.soft(await audit(page), path).toEqual([]);
  }
});
