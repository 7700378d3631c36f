import { expect, test } from "vitest";
import { useDatabase } from "../support/databases.ts";
import { leave } from "../support/rated.ts";
import { startSite } from "../support/site.ts";
import { toBattle, underWay } from "../support/tournaments.ts";

const empty = useDatabase();

test("a tournament's winner is told that they won, and the others their place", async () => {
  const site = await startSite(await empty());
  const { path, players } = await underWay(site, ["Ida", "Bo"], { format: "knockout" });
  const [ida, bo] = players;
  await leave(bo, await toBattle(site, path, ida, bo));
  await site.clock.advance(6);
  expect((await ida.open(path)).text("main")).toContain("You won the tournament!");
  expect((await bo.open(path)).text("main")).toContain("You finished in place 2.");
});

test("those who share first place when it is ended early are told their place", async () => {
  const site = await startSite(await empty());
  const { path, host, players } = await underWay(site, ["Ida", "Bo", "Cy", "Di"], { format: "knockout" });
  const seated = await Promise.all(
    players.map(async (player) => (await player.open(path)).attribute("[data-current]", "href")),
  );
  const winners = [];
  for (const match of new Set(seated)) {
    const [winner, loser] = players.filter((_, at) => seated[at] === match);
    await leave(loser, await toBattle(site, path, winner, loser));
    winners.push(winner);
  }
  await host.post(`${path}/end`, { confirmed: "1" });
  await site.clock.advance(6);
  expect(winners).toHaveLength(2);
  for (const winner of winners) expect((await winner.open(path)).text("main")).toContain("You finished in place 1.");
});
