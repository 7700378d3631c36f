import { expect, test } from "vitest";
import { apiClient } from "../support/api.ts";
import { useDatabase } from "../support/databases.ts";
import { startSite } from "../support/site.ts";
import { FLEET, room, target } from "./support.ts";

const empty = useDatabase();

async function start() {
  const site = await startSite(await empty());
  const owner = site.visitor();
  await owner.open("/developers");
  const token = (await owner.press("Create bot", { name: "Randy" })).attribute("[data-token]", "data-token");
  return { site, call: apiClient(site, token) };
}

test("the description needs no token, and an error has error and message", async () => {
  const { site } = await start();
  expect(JSON.parse((await site.visitor().request("/api/v1/openapi.json")).html).openapi).toMatch(/^3\./);
  const { status, body } = await apiClient(site, "wrong")("/matches");
  expect([status, body]).toEqual([401, { error: expect.any(String), message: expect.any(String) }]);
});

test("a match is opened, listed, waited for, fired in and left", async () => {
  const { site, call } = await start();
  const choice = { opponent: "beginner", variant: "classic", noTouch: true, fireAgain: false, fleet: FLEET };
  const { status, body } = await call("/matches", choice);
  expect([status, body]).toMatchObject([201, { phase: "battle", result: null, enemy: { cells: { E5: "unknown" } } }]);
  expect(body.own.cells.J10).toBe("ship");
  await site.clock.advance(2);
  const path = `/matches/${body.id}`;
  const { yourTurn, move } = (await call(`${path}?wait=25`)).body;
  expect([yourTurn, (await call("/matches?wait=1")).body]).toMatchObject([true, [{ id: body.id }]]);
  const fired = (await call(`${path}/shots`, { cells: ["E5"], move })).body;
  expect([fired.move, fired.enemy.cells.E5]).toEqual([move + 1, expect.stringMatching(/^(miss|hit)$/)]);
  expect((await call(`${path}/shots`, { cells: ["A1"], move: move + 1 })).body.error).toBe("not-your-turn");
  expect((await call(`${path}/leave`, {})).body).toMatchObject({ phase: "over", result: "lost" });
});

test("a bot joins a room and a tournament, and hunts a run", async () => {
  const { site, call } = await start();
  const { host, code } = await room(site);
  expect((await call(`/rooms/${code}/join`, {})).body.phase).toBe("placing");
  const cup = target(await host.post("/tournaments", { allowsBots: "on" })).replace("/t/", "");
  expect((await call(`/tournaments/${cup}/join`, {})).body).toMatchObject({ code: cup, phase: "open" });
  const run = await call("/runs", { noTouch: true });
  const { body } = await call(`/runs/${run.body.id}/shots`, { cells: Array(200).fill("E5"), move: 0 });
  expect([run.status, body.outcomes.length]).toEqual([201, 200]);
});
