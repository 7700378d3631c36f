import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { startSite } from "../support/site.ts";
import { DAY_SECONDS, FLEET, HTMX, HULLS, has, layoutOf, named, stateOf, statusOf, target } from "./support.ts";

const empty = useDatabase();
const start = async () => startSite(await empty());

test("/daily/shots fires at the UTC day's fleet, or at that of day, and takes turn and typed", async () => {
  const site = await start();
  const dayAt = (back) => new Date(site.clock.now() - back * DAY_SECONDS * 1000).toISOString().slice(0, 10);
  const player = site.visitor();
  const blank = await player.open("/daily");
  expect([blank.cells("enemy", "unknown").length, has(blank, "[data-sea=own]")]).toEqual([100, false]);
  expect(target(await player.post("/daily/shots", { cell: "A1" }))).toBe(`/daily/${dayAt(0)}`);
  expect(target(await player.post("/daily/shots", { cell: "B2", day: dayAt(3) }))).toBe(`/daily/${dayAt(3)}`);
  const fired = (page) => ["A1", "B2", "J10"].filter((cell) => /miss|hit/.test(stateOf(page, "enemy", cell)));
  expect(fired(await player.open(`/daily/${dayAt(3)}`))).toEqual(["B2"]);
  await player.open("/daily");
  expect(fired(await player.press("Fire", { cell: "10j" }))).toEqual(["A1", "J10"]);
  expect((await player.post("/daily/shots", { cell: "E5", turn: "0" })).status).toBe(409);
  const typed = await player.post("/daily/shots", { cell: "Z99", typed: "1" });
  expect([typed.status, has(typed, "input[name=cell][value=Z99]")]).toEqual([422, true]);
  const swaps = await player.post("/daily/shots", { cell: "E5", turn: "2" }, HTMX);
  expect([swaps.status, has(swaps, "[hx-swap-oob][data-phase=battle]")]).toEqual([200, true]);
  expect((await player.request(`/daily/${dayAt(-2)}`)).status).toBe(404);
});

test("a challenge is laid out, sent, hunted, tried by its sender and listed", async () => {
  const site = await start();
  const [sender, hunter] = [await named(site, "Sender"), await named(site, "Hunter")];
  const path = target(await sender.post("/challenges"));
  expect(path).toMatch(/^\/c\/[\w-]+$/);
  expect(target(await sender.post("/challenges"))).toBe(path);
  const after = async (action, fields = {}) => sender.open(target(await sender.post(`${path}/${action}`, fields)));
  expect(layoutOf(await after("fleet", { fleet: FLEET }))).toBe(FLEET);
  expect(layoutOf(await after("ships", { ship: "4", cell: "J7" }))).toContain("J7-J8");
  const turned = layoutOf(await after("ships", { ship: "3", rotate: "1" }));
  expect(turned).not.toContain("C7-E7");
  expect(layoutOf(await after("shuffle"))).not.toBe(turned);
  expect(layoutOf(await sender.post(`${path}/fleet`, { fleet: "A1-B2", typed: "1" }))).toBe("A1-B2");
  await after("fleet", { fleet: FLEET });
  expect((await hunter.request(path)).status).toBe(404);
  await after("ready");

  expect((await hunter.post(`${path}/shots`, { cell: "A1", turn: "3" })).status).toBe(409);
  for (const cell of HULLS) target(await hunter.post(`${path}/shots`, { cell }));
  expect(statusOf(await hunter.open(path), "phase")).toBe("over");
  for (const address of [path, "/challenges"]) expect((await sender.open(address)).text("main")).toContain("Hunter");
  await sender.open(`${path}/try`);
  expect(stateOf(await sender.press("A1"), "enemy", "A1")).toBe("hit");
});
