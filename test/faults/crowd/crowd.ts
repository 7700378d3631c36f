import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { seeded } from "../../../src/engine/random.ts";
import type { Db } from "../../../src/platform/db/database.ts";
import { Gunner, type Range } from "./gunner.ts";
import { auditAll, Witness } from "./witness.ts";

const PATIENCE_MS = 60_000;

/** The clocks are too long to run out even on a slow machine, so every stored shot must be one that a player sent. */
export const CROWD_SETTINGS = {
  RATE_LIMITS: "off",
  PLACEMENT_SECONDS: "3600",
  SHOT_SECONDS: "3600",
  ABSENCE_SECONDS: "3600",
};

export type Crowd = Awaited<ReturnType<typeof startCrowd>>;

/** Starts pairs who play match after match over HTTP, even while servers fail. `urls` may be changed meanwhile. */
export async function startCrowd(urls: string[], pairs: number, seed: number) {
  const witnesses = new Map<string, Witness>();
  const witnessOf = (path: string) => witnesses.get(path) ?? witnesses.set(path, new Witness(path)).get(path);
  const range: Range = { urls, random: seeded(seed), witnessOf, statuses: {}, stopping: false };
  const gunners = (await Promise.all(Array.from({ length: pairs }, () => seatPair(range)))).flat();
  const playing = Promise.all(gunners.map((gunner) => gunner.play()));
  playing.catch(() => {});

  async function until(wanted: string, isSo: () => boolean) {
    const giveUpAt = Date.now() + PATIENCE_MS;
    while (!isSo()) {
      assert(Date.now() < giveUpAt, `Waited in vain for ${wanted}. Statuses: ${JSON.stringify(range.statuses)}`);
      await Promise.race([playing, pause(5)]);
    }
  }

  return {
    /** The response statuses so far that normal play does not produce. 0 means that no response came. */
    oddStatuses: () =>
      Object.keys(range.statuses)
        .map(Number)
        .filter((status) => ![200, 204, 409].includes(status)),
    statuses: range.statuses,
    until,
    /** Waits until every player has had `shots` more shots accepted. */
    playsOn(shots = 2) {
      const before = gunners.map(({ fired }) => fired);
      return until("all to play on", () => gunners.every(({ fired }, index) => fired >= before[index] + shots));
    },
    stop() {
      range.stopping = true;
      return playing;
    },
    /** `others` are the paths of matches on the same database that are not the crowd's. */
    audit: (db: Db, ...others: string[]) =>
      auditAll(db, [...witnesses.values(), ...others.map((path) => new Witness(path))]),
  };
}

async function seatPair(range: Range) {
  const pair = [new Gunner(range, 0), new Gunner(range, 1)];
  const path = (await pair[0].send("POST", "/rooms")).headers["hx-redirect"];
  const [invitation] = /\/r\/\w{6}/.exec((await pair[0].send("GET", path)).html);
  assert.equal((await pair[1].send("POST", `${invitation}/join`)).status, 204);
  for (const gunner of pair) gunner.path = path;
  return pair;
}
