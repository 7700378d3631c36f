import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { startSite } from "../support/site.ts";
import { all, battle, named, stateOf, target } from "./support.ts";

const empty = useDatabase();
const start = async () => startSite(await empty());

test("a skirmish takes weapon, and has data-charges on the own plate first", async () => {
  const site = await start();
  const fleet = "A1-D1 F1-H1 A3-A5 G7-H7";
  const { first, second, path } = await battle(site, { variant: "skirmish" }, fleet);
  for (const cell of "A8 B8 C8 D8 E8 A7".split(" "))
    for (const player of [first, second]) target(await player.post(`${path}/shots`, { cell }));
  const charges = async (player) => (await player.open(path)).attribute("[data-charges]", "data-charges");
  expect([await charges(first), await charges(second)]).toEqual(["6", "7"]);
  await first.press("Fire", { cell: "B2", weapon: "sonar" });
  expect(stateOf(await first.press("Fire", { cell: "1", weapon: "torpedo" }), "enemy", "A1")).toBe("hit");
  await second.open(path);
  await second.press("Fire", { cell: "E4", weapon: "barrage" });
  expect([await charges(first), await charges(second)]).toEqual(["0", "3"]);
});

test("Play a bot leads to the chooser, and /bot keeps its clocks unless clocks=none", async () => {
  const site = await start();
  const home = await site.visitor().open("/");
  expect(all(home, "a[href='/bot']").map((link) => link.textContent.trim())).toContain("Play a bot");
  const secondsWith = async (clocks?: string) => {
    const player = site.visitor();
    await player.open(target(await player.post("/bot", { level: "admiral", clocks })));
    await site.clock.advance(1);
    return (await player.reload()).secondsLeft || 0;
  };
  expect([(await secondsWith()) > 50, await secondsWith("none")]).toEqual([true, 0]);
});

test("/voyage has data-stars, and Sail starts and resumes a match", async () => {
  const player = await named(await start(), "Ida");
  const voyage = await player.open("/voyage");
  const { path } = await player.press("Sail");
  expect([voyage.attribute("[data-stars]", "data-stars"), path]).toEqual(["0", expect.stringMatching(/^\/m\//)]);
  await player.open("/voyage");
  expect((await player.press("Sail")).path).toBe(path);
});
