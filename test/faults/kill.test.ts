import { expect, test } from "vitest";
import { hasPostgres, migratedPostgresUrl } from "../support/databases.ts";
import { newDataDir, newFolder } from "../support/program.ts";
import { killRounds } from "./crowd/kill-rounds.ts";

// kill.ts runs a hundred rounds. Each round's checks are in crowd/witness.ts.

test("kill -9 under fire loses and doubles nothing on the embedded database", async () => {
  const { shots } = await killRounds({ folder: newDataDir(), rounds: 2, seed: 1 });
  expect(shots).toBeGreaterThanOrEqual(72);
}, 240_000);

test.skipIf(!hasPostgres)(
  "kill -9 under fire loses and doubles nothing on Postgres",
  async () => {
    const trial = { folder: newFolder(), databaseUrl: await migratedPostgresUrl(), rounds: 3, seed: 1 };
    const { shots } = await killRounds(trial);
    expect(shots).toBeGreaterThanOrEqual(96);
  },
  240_000,
);
