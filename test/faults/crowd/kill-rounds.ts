import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { ROOT } from "../../../scripts/bundle.ts";
import { seeded } from "../../../src/engine/random.ts";
import { readSettings } from "../../../src/platform/config/settings.ts";
import { openDatabase } from "../../../src/platform/db/database.ts";
import { spawnProgram, urlOf } from "../../support/spawn.ts";
import { CROWD_SETTINGS, type Crowd, startCrowd } from "./crowd.ts";

const PAIRS = 6;

interface Trial {
  readonly folder: string;
  /** Without this, the program uses the embedded database in the folder. */
  readonly databaseUrl?: string;
  readonly rounds: number;
  readonly seed: number;
  readonly onRound?: (round: number) => void;
}

/** Kills and restarts the program `rounds` times during play. Throws if a shot is lost or stored twice. */
export async function killRounds({ folder, databaseUrl = "", rounds, seed, onRound }: Trial) {
  const env = { ...CROWD_SETTINGS, DATA_DIR: folder, DATABASE_URL: databaseUrl };
  const random = seeded(seed);
  let program = spawnProgram(env, folder);
  let crowd: Crowd | undefined;
  try {
    const urls = [await urlOf(program)];
    crowd = await startCrowd(urls, PAIRS, seed);
    await crowd.playsOn();
    for (let round = 1; round <= rounds; round++) {
      // This only picks the moment of the kill.
      await pause(random() * 300);
      // Players must stop using the old port, since another program could take it.
      urls.length = 0;
      const { stdout, stderr } = await program.kill("SIGKILL");
      assert.doesNotMatch(stdout + stderr, /"level":[56]0|Error/);
      program = spawnProgram(env, folder);
      urls.push(await urlOf(program));
      await crowd.playsOn();
      onRound?.(round);
    }
  } finally {
    await Promise.all([crowd?.stop(), program.kill("SIGKILL")]);
  }
  assert.deepEqual(crowd.oddStatuses().filter(Boolean), []);
  const database = await openDatabase(readSettings(env), join(ROOT, "migrations"));
  return { ...(await crowd.audit(database.db).finally(database.close)), unanswered: crowd.statuses[0] };
}
