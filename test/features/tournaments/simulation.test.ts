import { expect, test } from "vitest";
import { hasPostgres, useDatabase } from "../../support/databases.ts";
import { startSite } from "../../support/site.ts";
import { simulate } from "./simulation.ts";

// simulation.slow.ts runs more seeds, and 256 players.

const empty = useDatabase(hasPostgres ? "Postgres" : "PGlite");

test.for([
  ["arena", 2, 1],
  ["arena", 3, 5],
  ["arena", 12, 3],
  ["knockout", 2, 1],
  ["knockout", 3, 6],
  ["knockout", 24, 3],
] as const)("an unruly %s of %i ends, and its standings equal a recount", async ([format, size, seed]) => {
  const { matches } = await simulate(await startSite(await empty(), { seed }), { format, size, seed });
  expect(matches).toBeGreaterThanOrEqual(size - 1);
});
