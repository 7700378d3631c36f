import { expect, test } from "vitest";
import { fleetText } from "../../../src/engine/board/ship.ts";
import { useDatabase } from "../../support/databases.ts";
import { FLEET } from "../../support/fleets.ts";
import { placing } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

test("Ready stands for the layout on its own page, whatever another tab has done since", async () => {
  const site = await startSite(await empty());
  const { one, path } = await placing(site);
  const seen = await one.press("Set fleet", { fleet: FLEET });
  await one.press("Shuffle");
  for (const _ of ["pressed", "pressed twice"]) expect((await one.press("Ready", {}, seen)).status).toBe(200);
  const { match } = await site.stored(path);
  expect([fleetText(match.seas[0].fleet), match.ready[0]]).toEqual([FLEET, true]);
});

test("Ready with a layout that is not legal readies nothing", async () => {
  const site = await startSite(await empty());
  const { one, path } = await placing(site);
  expect((await one.press("Ready", { layout: "A1-A5" })).status).toBe(422);
  expect((await site.stored(path)).match.ready).toEqual([false, false]);
});

test("the same holds for a challenge", async () => {
  const site = await startSite(await empty());
  const sender = site.visitor();
  await sender.open((await sender.post("/challenges")).headers.get("Location") as string);
  const seen = await sender.press("Set fleet", { fleet: FLEET });
  await sender.press("Shuffle");
  await sender.press("Ready", {}, seen);
  expect(JSON.parse((await sender.request("/account/data")).html).challenges).toMatchObject([{ fleet: FLEET }]);
});
