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
