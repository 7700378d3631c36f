import { expect, test } from "vitest";
import { ADMIN_TOKEN, operator, profileOf } from "../support/admin.ts";
import { newBot } from "../support/api.ts";
import { dailyBattle, pathOf } from "../support/daily.ts";
import { useDatabase } from "../support/databases.ts";
import { cast, leave } from "../support/rated.ts";
import { startSite } from "../support/site.ts";
import { gather } from "../support/tournaments.ts";

const empty = useDatabase();

const FROM_A_BROWSER = { Accept: "text/html" };

async function afterDailyMatch() {
  const site = await startSite(await empty());
  const { first, second, path } = await dailyBattle(site);
  await leave(second, path);
  await site.clock.advance(1);
  return { site, first, second, path };
}

test("a player's form says that they were signed out, after another tab has cleared the cookie", async () => {
  const { site, second, path } = await afterDailyMatch();
  const friend = profileOf(second).replace("players", "friends");
  for (const action of [
    ...["invite", "accept", "decline", "withdraw", "add", "remove"].map((verb) => `${friend}/${verb}`),
    ...["friend", "tournament/rest"].map((verb) => `${path}/${verb}`),
    ...["/inbox/open", "/inbox/dismiss", "/push/unsubscribe", "/training/forget", "/developers/key/delete"],
    "/account/unblock",
  ]) {
    const answer = await site.visitor().post(action, {}, FROM_A_BROWSER);
    expect(answer.text("h1"), action).toBe("You were signed out");
  }
});

test("a second press on Open leads to the result too", async () => {
  const { first, path } = await afterDailyMatch();
  const inbox = await first.open("/inbox");
  for (const _ of [1, 2]) expect((await first.press("Open", {}, inbox)).path).toBe(path);
});

test("Forget me asks again if another account has signed in since the question", async () => {
  const { first, second } = await afterDailyMatch();
  const about = (await first.open("/training?ask=forget")).attribute("[name=about]", "value");
  const answer = (player: typeof first) => player.post("/training/forget", { confirmed: "1", about });
  expect((await answer(second)).headers.get("Location")).toBe("/training?ask=forget");
  expect((await answer(first)).headers.get("Location")).toBe("/training?forgotten");
});

test("deleting a bot twice leads back to the list", async () => {
  const { owner, key } = await newBot(await startSite(await empty()));
  for (const _ of [1, 2])
    expect(pathOf(await owner.post(`/developers/${key}/delete`, { confirmed: "1" }, FROM_A_BROWSER))).toBe(
      "/developers",
    );
});

test("an operator who was signed out returns to the form's page, and is told how many names their words hid", async () => {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
  await cast(site, "Turnip", "Old Turnip", "Ida");
  await gather(site, ["Turnip Top"]);
  const admin = await operator(site);
  await admin.open("/admin/site");
  admin.cookies.clear();
  await admin.press("Save words", { refusedWords: "turnip" });
  expect((await admin.press("Sign in", { token: ADMIN_TOKEN })).path).toBe("/admin/site");
  const save = async () => (await admin.press("Save words", { refusedWords: "turnip" })).text("header [role=status]");
  expect(await save()).toBe("Done. That hid 3 stored names.");
  expect(await save()).toBe("Done. That hid 0 stored names.");
});
