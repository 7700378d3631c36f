import { expect, test } from "vitest";
import { violationsIn } from "../support/audit.ts";
import { button, PHONE, see, shoot, useBrowser } from "../support/browser.ts";
import { useDatabase } from "../support/databases.ts";
import { battleInBrowser } from "../support/duel.ts";
import { startSite } from "../support/site.ts";

const empty = useDatabase();
const openPage = useBrowser();

test("on a phone, talk goes both ways and can be muted, and neither moves nor covers the sea", async () => {
  const site = await startSite(await empty());
  const { page, rival, path } = await battleInBrowser(site, openPage, PHONE);
  const box = (selector: string) => page.locator(selector).boundingBox();
  const sea = await box("[data-sea=enemy] .sea");

  await rival.post(`${path}/talk`, { phrase: "good-luck" });
  await see(page.getByRole("log")).toContainText("Good luck");
  await button(page, "Talk").click();
  expect((await box("#talk-dialog")).y).toBeGreaterThanOrEqual(sea.y + sea.height);
  expect(await violationsIn(page, ".bar", "#talk-dialog")).toEqual([]);
  await button(page, "Thanks").click();
  await see(page.getByRole("log")).toContainText("You: Thanks");
  expect((await rival.open(path)).text("#remarks .theirs b")).toBe("Thanks");
  const said = await box("#remarks");
  expect(said.y).toBeGreaterThanOrEqual(sea.y + sea.height);
  await see(page.locator("#remarks .theirs")).toBeInViewport({ ratio: 1 });
  expect(await box("[data-sea=enemy] .sea")).toEqual(sea);
  await shoot(page, "E5");

  await button(page, "Talk").click();
  await button(page, "Mute").click();
  await see(page.getByRole("log")).toHaveText("You: Thanks");
  await button(page, "Talk").click();
  await see(button(page, "Unmute")).toBeVisible();
});
