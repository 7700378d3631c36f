import { expect, test } from "vitest";
import { players, sessions } from "../../../src/features/accounts/tables.ts";
import { hashOf } from "../../../src/platform/tokens.ts";
import { givenNames } from "../../../src/web/accounts/given-names.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { atHome, nameOf, openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const DAY = 24 * 60 * 60;

onBothDatabases((empty) => {
  test("looking around makes no guest, and the first action makes one with a name", async () => {
    const site = await startSite(await empty());
    const visitor = await atHome(site);
    expect([visitor.cookies.size, await site.db.$count(players)]).toEqual([0, 0]);
    await visitor.press("Quick match");
    expect(nameOf({ page: await visitor.request("/") })).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
    await visitor.press("Cancel");
    await visitor.press("Create room");
    expect(await site.db.$count(players)).toBe(1);
  });

  test.each(["es", "pt-BR", "fr", "de", "zh-Hans"])("a guest who reads %s is named in it", async (language) => {
    const site = await startSite(await empty());
    await site.visitor().post("/quick", {}, { "Accept-Language": language });
    const [{ name }] = await site.db.select().from(players);
    expect(givenNames().in(language).flat()).toContain(name);
  });

  test.each([
    [{}, /^flotilla=[a-z2-7]{40}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/],
    [
      { PUBLIC_URL: "https://flotilla.example" },
      /^__Host-flotilla=[a-z2-7]{40}; Max-Age=34560000; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
    ],
  ])("the cookie with settings %j", async (env, pattern) => {
    const site = await startSite(await empty(), { env });
    expect((await site.visitor().post("/quick")).headers.get("Set-Cookie")).toMatch(pattern);
  });

  test("only the token's hash is stored, and that signs nobody in", async () => {
    const site = await startSite(await empty());
    const { host } = await openRoom(site);
    const [{ id }] = await site.db.select().from(sessions);
    expect(id).toBe(hashOf(host.cookies.get("flotilla")));
    host.cookies.set("flotilla", id);
    expect((await host.open("/")).text(".pill")).toBe("Account");
  });

  test("a session is renewed by use, once a day", async () => {
    const site = await startSite(await empty());
    const { host } = await openRoom(site);
    expect((await host.open("/")).headers.get("Set-Cookie")).toBeNull();
    site.clock.skip(2 * DAY);
    expect((await host.open("/")).headers.get("Set-Cookie")).toContain("Max-Age=34560000");
    expect((await site.db.select().from(sessions))[0].expiresAt).toBe(site.clock.now() + 400 * DAY * 1000);
  });

  test("an expired session is nobody", async () => {
    const site = await startSite(await empty());
    const { host } = await openRoom(site);
    await site.db.update(sessions).set({ expiresAt: 0 });
    expect((await host.open("/")).text(".pill")).toBe("Account");
  });
});
