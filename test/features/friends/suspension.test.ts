import { expect, test } from "vitest";
import { ADMIN_TOKEN, act, operator } from "../../support/admin.ts";
import { dailyRoom, inboxOf, pathOf } from "../../support/daily.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { cast, leave } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";

onBothDatabases((empty) => {
  test.each(["sender", "receiver"])("an invitation is called off when its %s is suspended", async (whom) => {
    const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
    const [ida, bo] = await cast(site, "Ida", "Bo");
    const { path, link } = await dailyRoom(site, ida);
    await bo.post(`${link}/join`);
    await leave(bo, path);
    await bo.post("/inbox/open", { subject: path.slice(3) });
    const invitation = pathOf(await ida.post(`${(await ida.open("/friends")).attribute(".friends a", "href")}/invite`));
    expect(await inboxOf(bo)).toHaveLength(1);

    await act(await operator(site), whom === "sender" ? ida : bo, "Suspend");
    expect([(await site.stored(invitation)).match.phase, await inboxOf(bo)]).toEqual(["over", []]);
  });

  test("a suspended player can be invited again once the suspension has ended", async () => {
    const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
    const [ida, bo] = await cast(site, "Ida", "Bo");
    await bo.post(`${(await dailyRoom(site, ida)).link}/join`);
    await act(await operator(site), bo, "Suspend", { days: "1" });
    const invite = async () => ida.post(`${(await ida.open("/friends")).attribute(".friends a", "href")}/invite`);
    expect((await invite()).text("main")).toContain("They can’t be invited from here.");
    expect((await ida.open("/friends")).text(".friends button")).toBeUndefined();
    await site.idle(24 * 60 * 60);
    await ida.open("/friends");
    expect((await ida.press("Invite")).path).toMatch(/^\/m\//);
  });
});
