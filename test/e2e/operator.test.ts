import { expect, test } from "vitest";
import { ADMIN_TOKEN, profileOf } from "../support/admin.ts";
import { button, fromMenu, PHONE, see, seePhase, status, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { beat, exchange, named } from "../support/rated.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("a rude name is reported and reset, and a suspension ends the match for the opponent", async () => {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
  const rude = await named(site, "Bumface");
  const earlier = await beat(site, rude, await named(site, "Cy"));
  const match = (await rude.post("/quick")).headers.get("Location");
  const phone = await openPage(site.url, PHONE);
  await button(phone, "Quick match").tap();
  await seePhase(phone, "placing");
  await exchange(site, match, 2);
  await seePhase(phone, "battle");
  await fromMenu(phone, "Report or block");
  await button(phone, "Report").tap();
  await see(phone.locator("#notice")).toContainText("Reported");

  const places = ["/", "/live", "/leaderboard", profileOf(rude), `${earlier}/replay`, match];
  const showing = async () => {
    const pages = await Promise.all(places.map((path) => site.visitor().open(path)));
    return pages.filter(({ html }) => html.includes("Bumface")).map(({ path }) => path);
  };
  expect(await showing()).toEqual(places);
  expect((await rude.open(earlier)).attribute("[property='og:title']", "content")).toContain("Bumface");

  const admin = await openPage(`${site.url}/admin`);
  await admin.getByLabel("Token").fill(ADMIN_TOKEN);
  await button(admin, "Sign in").click();
  await admin.getByRole("link", { name: "Read the reports" }).click();
  await admin.getByRole("link", { name: "Look into it" }).click();
  await admin.getByLabel("The reason").fill("A rude name");
  await button(admin, "Reset name").click();
  await see(admin.locator("#sanctions")).toContainText("from Bumface");
  expect([await showing(), (await rude.open(earlier)).html.includes("Bumface")]).toEqual([[], false]);

  await admin.getByLabel("The reason").fill("And again");
  await button(admin, "Suspend").click();
  await see(status(phone)).toHaveAttribute("data-result", "won");
  await see(phone.locator("body")).not.toContainText("Bumface");
});
