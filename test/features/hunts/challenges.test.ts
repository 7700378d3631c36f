import { expect, test } from "vitest";
import { hiddenFleets, hunts } from "../../../src/features/hunts/tables.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { FLEET, shipCells, WATER } from "../../support/fleets.ts";
import { fireAll, sendChallenge, storedFleet, untilPar } from "../../support/hunts.ts";
import { startSite } from "../../support/site.ts";
import type { Page } from "../../support/visitor.ts";

const scoresOn = (page: Page) =>
  [...page.document.querySelectorAll(".scores tbody tr")].map((row) =>
    [...row.children].map((part) => part.textContent.trim()),
  );
const nameOf = async (visitor) => (await visitor.request("/")).text("#account-pill .label");

onBothDatabases((empty) => {
  test("a fleet is hidden with scripts off, hunted from its link, and the sender sees all but their own try", async () => {
    const site = await startSite(await empty());
    const [sender, friend] = [site.visitor(), site.visitor()];
    await sender.open("/");
    const { path } = await sender.press("Hide a fleet");
    const id = path.slice(3);
    expect((await friend.open(path)).status).toBe(404);
    expect((await friend.post(`${path}/shuffle`)).status).toBe(404);
    expect((await sender.post(`${path}/shots`, { cell: "A1" })).status).toBe(404);

    const refused = await sender.press("Set fleet", { fleet: "A1-A5 B6-B9 H3-H5 D7-F7 J9-J10" });
    expect([refused.status, refused.message]).toEqual([422, "B6-B9 touches A1-A5, and ships can’t touch."]);
    await sender.press("Set fleet", { fleet: FLEET.replace("J9-J10", "H9-I9") });
    await sender.press("Rotate", { ship: "4" });
    expect((await sender.press("J9")).attribute("#fleet", "value")).toBe(FLEET);
    expect((await sender.post("/challenges")).headers.get("Location")).toBe(path);
    const placing = sender.page;
    expect((await sender.press("Ready")).text("#invitation")).toBe(site.url + path);
    await sender.press("Shuffle", {}, placing);
    expect((await storedFleet(site, id)).fleet).toBe(FLEET);

    const opened = await friend.open(path);
    expect(opened.text("h1")).toBe(`${await nameOf(sender)}’s fleet`);
    expect([opened.cells("enemy", "unknown").length, scoresOn(opened), friend.cookie]).toEqual([100, [], ""]);
    await friend.press(WATER[0]);
    await fireAll(friend, `${path}/shots`);
    await fireAll(sender, `${path}/shots`);
    await fireAll(site.visitor(), `${path}/shots`, ["A1"]);
    await untilPar(site, id);

    const master = ["Master (par)", "Par", String((await storedFleet(site, id)).par)];
    await friend.open(path);
    const name = await nameOf(friend);
    expect(scoresOn(friend.page)).toEqual([[name, "You", "18"], master]);
    for (const page of [path, `${path}/try`, "/challenges", "/matches"]) {
      expect(scoresOn(await sender.open(page))).toEqual([[name, "Player", "18"], master]);
    }
    const inReturn = await friend.press("Hide one in return");
    expect([inReturn.phase, inReturn.path === path]).toEqual(["placing", false]);
  });

  test("a download holds a player's hunts and challenges, and erasing them leaves others' hunts standing", async () => {
    const site = await startSite(await empty());
    const [sender, friend] = [site.visitor(), site.visitor()];
    const path = await sendChallenge(sender);
    await fireAll(friend, `${path}/shots`, ["A1"]);
    await fireAll(sender, "/daily/shots", ["E5"]);
    await sender.post("/challenges");

    const kept = JSON.parse((await sender.request("/account/data")).html);
    expect(kept.hunts).toMatchObject([{ over: false, fleet: null, shots: [{ cell: "E5" }] }]);
    expect(kept.challenges).toMatchObject([{ fleet: FLEET }, { sentAt: null }]);
    expect((await friend.request("/account/data")).html).not.toContain("C1-F1");

    await sender.open("/account");
    expect((await sender.press("Delete my account")).html).toContain("its name, 1 hunt and 1 challenge.");
    await sender.press("Delete my account");
    expect([await site.db.$count(hunts), await site.db.$count(hiddenFleets)]).toEqual([1, 2]);
    expect((await friend.open(path)).text("h1")).toBe("A hidden fleet");
    await fireAll(friend, `${path}/shots`, shipCells().slice(1));
    expect((await friend.reload()).result).toBe("won");
  });
});
