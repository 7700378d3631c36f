import { expect, test } from "vitest";
import { players, sessions } from "../../../src/features/accounts/tables.ts";
import { ledger } from "../../../src/features/wallet/tables.ts";
import { checkInDaily } from "../../support/coins.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { prose } from "../../support/event-stream.ts";
import { FLEET } from "../../support/fleets.ts";
import { startSiteWithMail } from "../../support/mail.ts";
import { atHome, battle, fire, nameOf, openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

onBothDatabases((empty) => {
  test("a new name reaches the opponent as text, and a bad one is handed back and makes no guest", async () => {
    const site = await startSite(await empty());
    const stranger = site.visitor();
    await stranger.open("/account");
    expect(await stranger.press("Save name", { name: "Master bot" })).toMatchObject({
      status: 422,
      message: expect.stringContaining("pass for a bot"),
    });
    expect([stranger.page.attribute("#name", "value"), stranger.cookies.size]).toEqual(["Master bot", 0]);

    const { first, second, path } = await battle(site);
    const stream = await second.listen(path);
    const name = '<b data-since="1">$&';
    await first.open("/account");
    await first.press("Save name", { name });
    await first.open(path);
    await fire(first, "E5");
    expect(prose(await stream.next("missed at E5"))).toContain("&lt;b data-since=&quot;1&quot;&gt;$&amp; missed");
    expect((await second.reload()).text("#enemy-note bdi")).toBe(name);
  });

  test.each(["Sign out", "Sign out everywhere"])("%s warns an unlinked player first", async (label) => {
    const site = await startSite(await empty());
    const { host } = await openRoom(site);
    await checkInDaily(site, 2);
    await host.open("/account");
    expect((await host.press(label)).text("dialog[open] p")).toContain("no way back to its name and 25 coins");
    expect(await site.db.$count(sessions)).toBe(1);
    await host.press(label);
    expect([nameOf(host), host.cookies.size, await site.db.$count(sessions)]).toEqual(["Account", 0, 0]);
  });

  test.each([
    ["Sign out", "Old Hand"],
    ["Sign out everywhere", "Account"],
  ])("%s needs no warning when linked, and leaves another browser as: %s", async (label, name) => {
    const site = await startSiteWithMail(await empty());
    const owner = await site.linked("Old Hand", "mate@example.org");
    const phone = site.visitor();
    await site.prove(phone, "/recover", "mate@example.org");
    expect((await owner.press(label)).text(".done")).toBe("You are signed out.");
    await phone.open("/");
    expect(nameOf(phone)).toBe(name);
  });

  test("the download holds the account, its coins and its matches, but no fleet that is still hidden", async () => {
    const site = await startSite(await empty());
    const { first, second, path } = await battle(site);
    await fire(first, "A1");
    await first.post("/shop/check-in", { zone: "Asia/Tokyo" });
    await first.post("/shop/buy", { item: "deckhand" });
    const download = async () => JSON.parse((await first.request("/account/data")).html);

    const data = await download();
    expect(data).toMatchObject({
      name: nameOf(first),
      timeZone: "Asia/Tokyo",
      coins: 0,
      cosmetics: { owned: ["deckhand"] },
      ledger: [{ amount: 10 }, { amount: -10 }],
    });
    expect(data.matches).toMatchObject([{ phase: "battle", moves: [{ shots: [{ cell: "A1", outcome: "hit" }] }] }]);
    expect(data.matches[0].fleets.sort()).toEqual([FLEET, null]);
    await second.post(`${path}/leave`, { confirmed: "1" });
    expect((await download()).matches[0].fleets).toEqual([FLEET, FLEET]);
  });

  test("deleting asks first, loses a running match, closes a room, and leaves the opponent a deleted player", async () => {
    const site = await startSite(await empty());
    const { first, second, path } = await battle(site);
    await checkInDaily(site, 3);
    const name = nameOf(first);
    await first.open("/");
    const link = (await first.press("Create room")).attribute("#invitation", "href");
    const stream = await second.listen(path);

    await first.open("/account");
    expect((await first.press("Delete my account")).text("dialog[open] p")).toContain("its name, 45 coins and 1 match");
    expect((await first.press("Delete my account")).text(".done")).toBe("Your account is deleted.");
    const ending = await stream.next('data-result="won"');
    expect([ending.includes("Deleted player left"), ending.includes(name), ending.includes("Rematch")]).toEqual([
      true,
      false,
      false,
    ]);
    expect((await second.reload()).text("#words p")).toBe("Deleted player left the match.");
    expect(second.page.html).not.toContain(name);
    expect((await (await atHome(site)).open(link)).status).toBe(410);
    expect(await Promise.all([players, sessions, ledger].map((table) => site.db.$count(table)))).toEqual([1, 1, 3]);
  });

  test("a question left open in another tab does not act on the account signed in since", async () => {
    const site = await startSiteWithMail(await empty());
    await site.linked("Old Hand", "mate@example.org");
    const browser = site.visitor();
    await browser.post("/account/name", { name: "Throwaway" });
    await browser.open("/account");
    const oldTab = await browser.press("Delete my account");
    await site.prove(browser, "/recover", "mate@example.org");
    expect((await browser.press("Delete my account", {}, oldTab)).text("dialog[open] h2")).toBe(
      "Delete the account Old Hand?",
    );
    expect(await site.db.$count(players)).toBe(2);
  });

  test("signing out everywhere ends that player's streams, in other processes too, and nobody else's", async () => {
    const database = await empty();
    const site = await startSite(database);
    const twin = await startSite(database, { clock: site.clock });
    const { first, second, path } = await battle(site);
    const lostPhone = twin.visitor();
    lostPhone.cookies.set("flotilla", first.cookies.get("flotilla"));
    const [here, elsewhere, opponents] = await Promise.all(
      [first, lostPhone, second].map((viewer) => viewer.listen(path)),
    );
    await first.post("/account/sign-out-everywhere", { confirmed: "1" });
    await expect.poll(() => here.closed).toBe(true);
    await site.clock.advance(5);
    await expect.poll(() => elsewhere.closed).toBe(true);
    expect([elsewhere.raw.endsWith("event: signed-out\ndata:\n\n"), opponents.closed]).toEqual([true, false]);
  });

  test("an old address brings no stale news, and a form's address leads to its page", async () => {
    const visitor = (await startSite(await empty())).visitor();
    expect((await visitor.open("/account?done=recovered")).text(".done")).toBeUndefined();
    for (const [form, page] of [
      ["/recover/confirm", "/recover"],
      ["/shop/buy", "/shop"],
      ["/quick", "/"],
    ]) {
      expect((await visitor.open(form)).path).toBe(page);
    }
    expect(visitor.cookies.size).toBe(0);
  });

  test.each(["unlink", "sign-out", "sign-out-everywhere", "delete"])(
    "%s with no account does nothing",
    async (action) => {
      const page = await (await startSite(await empty())).visitor().post(`/account/${action}`, { confirmed: "1" });
      expect([page.status, page.headers.get("Location")]).toEqual([303, "/account"]);
    },
  );
});
