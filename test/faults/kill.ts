// npm run test:kill -- [--database embedded|postgres] [--rounds 100] [--seed 1]

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { buildIfChanged } from "../../scripts/bundle.ts";
import { findPostgres } from "../../scripts/tools.ts";
import { startCluster } from "../support/cluster.ts";
import { killRounds } from "./crowd/kill-rounds.ts";

const DATABASES = ["embedded", "postgres"] as const;

const text = { type: "string" } as const;
const options = z
  .object({
    database: z.enum(DATABASES).optional(),
    rounds: z.coerce.number().int().min(1).default(100),
    seed: z.coerce.number().int().default(1),
  })
  .safeParse(parseArgs({ options: { database: text, rounds: text, seed: text } }).values);
if (!options.success) {
  console.error(z.prettifyError(options.error));
  process.exit(2);
}
const { database, rounds, seed } = options.data;

await buildIfChanged();
for (const name of database ? [database] : DATABASES) {
  const folder = await mkdtemp(join(tmpdir(), "flotilla-kill-"));
  const cluster = name === "postgres" ? await startCluster(findPostgres(), { durable: true }) : undefined;
  try {
    const onRound = (round: number) => process.stderr.isTTY && process.stderr.write(`${name}: round ${round}\r`);
    const { shots, finished, unanswered } = await killRounds({
      folder,
      databaseUrl: cluster?.url,
      rounds,
      seed,
      onRound,
    });
    console.log(
      `${name}: ${rounds} kills, ${shots} shots, ${finished} matches finished, ${unanswered} requests cut off; nothing lost or doubled`,
    );
  } finally {
    await cluster?.remove();
    await rm(folder, { recursive: true, force: true });
  }
}
