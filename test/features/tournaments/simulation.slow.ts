import { expect, test } from "vitest";
import { useDatabase } from "../../support/databases.ts";
import { startSite } from "../../support/site.ts";
import { simulate, type Trial } from "./simulation.ts";

const empty = useDatabase("Postgres");

const TRIALS: Trial[] = (["arena", "knockout"] as const).flatMap((format) =>
  [2, 3, 24, 256].flatMap((size) => (size === 256 ? [1] : [1, 2, 5]).map((seed) => ({ format, size, seed }))),
);

test.for(TRIALS)("$format of $size, seed $seed", { timeout: 900_000 }, async (trial) => {
  const figures = await simulate(await startSite(await empty(), { seed: trial.seed }), trial);
  console.log(JSON.stringify({ ...trial, ...figures }));
  expect(figures.matches).toBeGreaterThanOrEqual(trial.size - 1);
});
