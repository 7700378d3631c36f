import { expect, test } from "vitest";
import { eject, playerIdAt } from "../../../src/features/matches/index.ts";
import { useDatabase } from "../../support/databases.ts";
import { nameOf, placing } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

async function offered() {
  const site = await startSite(await empty());
  const { one, other, path } = await placing(site);
  await other.post(`${path}/leave`, { confirmed: "1" });
  await one.reload();
  await one.press("Rematch");
  return { site, one, other, path };
}

test("an offer can be withdrawn, and accepting it then only makes a new one", async () => {
  const { site, one, other, path } = await offered();
  const stale = await other.reload();
  await one.press("Withdraw the offer");
  expect(one.page.button("Rematch")).toBeDefined();
  expect((await other.reload()).text("#next-match")).not.toContain("wants a rematch");
  expect((await other.press("Rematch", {}, stale)).path).toBe(path);
  expect((await site.stored(path)).nextId).toBeNull();
});

test("none is offered or taken against a player who was suspended", async () => {
  const site = await startSite(await empty());
  const { one, other, path } = await placing(site);
  const playerId = playerIdAt(await site.stored(path), 1);
  await site.services().matches.transaction((writer, tx) => eject(writer, tx, playerId));
  for (const player of [one, other])
    expect([(await player.reload()).button("Rematch"), (await player.post(`${path}/rematch`)).status]).toEqual([
      undefined,
      409,
    ]);
});

test("withdrawing too late leads to the rematch", async () => {
  const { one, other } = await offered();
  await other.reload();
  const { path } = await other.press("Rematch");
  expect((await one.press("Withdraw the offer")).path).toBe(path);
});

test("an open page learns that the other has gone, and that they are back", async () => {
  const { site, one, other } = await offered();
  const stream = await one.listen();
  expect(await stream.next()).toContain("Waiting for");
  await site.clock.advance(26);
  expect(await stream.next("is away")).not.toContain("Waiting for");
  await (await other.listen()).next();
  await site.clock.advance(6);
  await stream.next("Waiting for");
  await site.clock.advance(60);
  expect((await one.reload()).text("#next-match")).toContain("Waiting for");
});

test("with scripts off, either side learns that the other has gone", async () => {
  const { site, one, other } = await offered();
  await site.clock.advance(21);
  expect((await one.reload()).text("#next-match")).toContain(`${nameOf(other)} is away`);
  await site.clock.advance(21);
  expect((await other.reload()).text("#next-match")).toContain(`${nameOf(one)} is away`);
});

test("a rematch that was called off is not said to be on", async () => {
  const { one, other, path } = await offered();
  await other.reload();
  await other.press("Rematch");
  await other.press("Cancel");
  expect((await one.open(path)).text("#next-match")).toContain("A rematch was agreed.");
});
