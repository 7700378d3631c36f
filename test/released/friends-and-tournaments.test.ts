import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { startSite } from "../support/site.ts";
import { all, battle, DAY_SECONDS, finished, has, stateOf, statusOf, target } from "./support.ts";

const empty = useDatabase();
const start = async () => startSite(await empty());

test("/friends has data-score, Invite, Decline and Accept", async () => {
  const { first, second } = await finished(await start());
  expect((await first.open("/friends")).attribute("[data-score]", "data-score")).toBe("1-0");
  const answer = async (label: string) => {
    await first.open("/friends");
    await first.press("Invite");
    await second.open("/friends");
    return second.press(label);
  };
  expect((await answer("Decline")).button("Accept")).toBeUndefined();
  expect(statusOf(await answer("Accept"), "phase")).toBe("placing");
});

test("clocks=daily gives a day for a turn, and Plan shots takes cells", async () => {
  const site = await start();
  const { first, second, path } = await battle(site, { clocks: "daily" });
  await site.idle(DAY_SECONDS - 60);
  await site.clock.advance(1);
  expect(statusOf(await first.open(path), "turn")).toBe("you");
  await second.open(path);
  await second.press("Plan shots", { cells: "A1 C3 E5" });
  await first.press("E5");
  await site.clock.advance(2);
  expect(stateOf(await second.open(path), "enemy", "A1")).toBe("hit");
});

test.each(["arena", "knockout"])("Create tournament takes format=%s, and leads to Join and Start", async (format) => {
  const site = await start();
  const [host, ...players] = [site.visitor(), site.visitor(), site.visitor()];
  await host.open("/tournaments");
  const created = await host.press("Create tournament", { name: "Cup", format, minutes: "5", variant: "skirmish" });
  const [path] = /^\/t\/\w+/.exec(created.path);
  const phase = async () => (await host.open(path)).attribute("[data-tournament]", "data-tournament");
  for (const [index, player] of players.entries()) {
    await player.open(path);
    await player.press("Join", { name: ["Ida", "Bo"][index] });
  }
  expect([await phase(), host.page.text("h1")]).toEqual(["open", "Cup"]);
  await host.press("Start");
  expect(await phase()).toBe("running");
  const match = (await players[0].request(path)).attribute("a[data-current]", "href");
  expect(all(await players[0].open(match), "[data-sea=own] [data-cell]")).toHaveLength(64);
  target(await host.post(`${path}/end`, { confirmed: "1" }));
  await site.clock.advance(2);
  expect([await phase(), has(host.page, "[data-standing='1']")]).toEqual(["over", true]);
  expect((await host.request(`${path}/screen`)).html).toContain("Ida");
  expect((await host.request(`${path}/results.csv`)).html).toContain(",Ida,");
});

test("a profile has Report, which takes reason, and Block", async () => {
  const { host, path } = await finished(await start());
  const profile = await host.open(`${path}/players/1`);
  expect(profile.path).toMatch(/^\/players\/[\w-]+$/);
  await host.press("Report", { reason: "cheating" }, profile);
  await host.press("Block", {}, profile);
  const data = JSON.parse((await host.request("/account/data")).html);
  expect([JSON.stringify(data).includes("cheating"), (await host.open("/account")).text("main")]).toEqual([
    true,
    expect.stringContaining("Guest"),
  ]);
});
