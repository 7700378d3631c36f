import { expect, test } from "vitest";
import { onBothDatabases } from "../../support/databases.ts";
import { startSite } from "../../support/site.ts";
import { gather, standingsAt } from "../../support/tournaments.ts";

onBothDatabases((empty) => {
  test("a deleted guest's name is free again, and a signed-out guest's until the start", async () => {
    const site = await startSite(await empty());
    const { host, path, players } = await gather(site, ["Ida", "Bo", "Cy", "Di"]);
    const [ida, bo, cy, di] = players;
    const joins = async (name: string) => (await site.visitor().post(`${path}/join`, { name })).status === 303;
    expect(await joins("Ida")).toBe(false);

    await ida.post("/account/sign-out", { confirmed: "1" });
    await bo.post("/account/delete", { confirmed: "1" });
    expect([await joins("Ida"), await joins("Bo")]).toEqual([true, true]);

    await host.post(`${path}/start`);
    expect(await standingsAt(host, path)).toHaveLength(4);
    await cy.post("/account/sign-out", { confirmed: "1" });
    await di.post("/account/delete", { confirmed: "1" });
    expect([await joins("Cy"), await joins("Di")]).toEqual([false, true]);
  });
});
