import { test } from "vitest";
import { ADMIN_TOKEN, act, operator, profileOf } from "../support/admin.ts";
import { newBot } from "../support/api.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { DAY, wait } from "../support/daily.ts";
import { useDatabase } from "../support/databases.ts";
import { beat, cast, exchange, named, seatTogether } from "../support/rated.ts";
import { startSite } from "../support/site.ts";
import { saveSheets } from "./sheets.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("the pages for operators and programmers", { timeout: 600_000 }, async () => {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN, CONTACT: "ops@example.com" } });
  const [farmer, ida] = await cast(site, "Maximiliane Wolkenstein", "Ida");
  for (let day = 0; day < 6; day++) {
    await wait(site, DAY);
    for (let at = 0; at <= day % 3; at++) await beat(site, farmer, await named(site, `Guest ${day}${at}`));
  }
  const match = await seatTogether(ida, farmer);
  await exchange(site, match, 6);
  const admin = await operator(site);
  await act(admin, farmer, "Take off the ladder");
  await ida.post(`${match}/report`, { reason: "cheating" });
  await ida.post(`${match}/block`);
  await admin.post("/admin/site/announcement", {
    announcement: "The server restarts at six. Matches will carry on afterwards.",
  });
  await newBot(site, "Randy", ida);
  await ida.post("/developers", { name: "Maximiliane’s Destroyer" });

  const stops = [
    [site.visitor(), "/admin"],
    ...["", "/reports", profileOf(farmer), "/site", "/log"].map((path) => [admin, `/admin${path}`]),
    [farmer, "/"],
    ...[match, `${match}?open=report`, profileOf(farmer), "/account", "/about", "/privacy"].map((path) => [ida, path]),
    ...["/developers", "/developers/api", "/range", "/range/master"].map((path) => [ida, path]),
  ];
  const tall = (device, height) => ({ ...device, viewport: { ...device.viewport, height } });
  for (const [name, device, across] of [
    ["phone", PHONE, 6],
    ["desktop", DESKTOP, 3],
  ] as const) {
    const pictures = [];
    for (const [visitor, path] of stops) {
      const page = await openPage("about:blank", path.startsWith("/m/") ? device : tall(device, 1000));
      await page.context().addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url: site.url })));
      await page.goto(site.url + path);
      pictures.push({ name: path.slice(0, 20), png: await page.screenshot() });
      await page.close();
    }
    await saveSheets(await openPage("about:blank"), `operator-${name}`, pictures, across, name === "phone" ? 1 : 2);
  }
});
