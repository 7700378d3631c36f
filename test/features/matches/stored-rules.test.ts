import { sql } from "drizzle-orm";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { load, NOTHING_SAVED } from "../../../src/browser/offline/saved.ts";
import { recordOf, replay } from "../../../src/engine/match/record.ts";
import { useDatabase } from "../../support/databases.ts";
import { FLEET, rulesOf, TEN_SHIPS } from "../../support/fleets.ts";
import { sendChallenge } from "../../support/hunts.ts";
import { playedOnline } from "../../support/played.ts";
import { atHome, joinRoom, openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

const CLASSIC = { size: 10, lengths: [5, 4, 3, 3, 2], noTouch: true, fireAgain: false };
const FIRST_RELEASE = [
  ["classic", CLASSIC],
  ["salvo", { ...CLASSIC, salvo: true }],
  ["ten-ships", { ...CLASSIC, lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] }],
  ["fair-duel", { ...CLASSIC, duel: true }],
] as const;

describe.each(FIRST_RELEASE)("%s, as the first release stored its rules", (variant, rules) => {
  test("plays on from the database, and keeps its text record and its download", async () => {
    const site = await startSite(await empty());
    const { host, link, path } = await openRoom(site, { variant });
    const guest = await joinRoom(site, link);
    await site.stop();
    await site.db.execute(sql`update matches set rules = rules - 'variant'`);
    expect(await site.db.select({ rules: sql`rules` }).from(sql`matches`)).toEqual([{ rules }]);
    await site.start();

    expect((await site.stored(path)).match.rules).toEqual(rulesOf(variant));
    for (const player of variant === "fair-duel" ? [] : [host, guest]) {
      await player.post(`${path}/fleet`, { fleet: variant === "ten-ships" ? TEN_SHIPS : FLEET });
      await player.post(`${path}/ready`);
    }
    const shooter = (await site.stored(path)).match.turn === 0 ? host : guest;
    await shooter.post(`${path}/shots`, { cell: variant === "salvo" ? "A1 B2 C3 D4 E5" : "A1", typed: "1" });
    expect((await site.stored(path)).match.moves[0].shots).toHaveLength(variant === "salvo" ? 5 : 1);
    await guest.post(`${path}/leave`, { confirmed: "1" });

    expect((await host.request(`${path}/record`)).html).toContain(`\nvariant ${variant}\nsize 10\n`);
    expect((await host.open("/matches")).html).toContain(path);
    expect(JSON.parse((await host.request("/account/data")).html).matches[0].rules).toEqual({ ...rules, variant });
  });

  test("opens from the browser's storage", () => {
    const { match } = playedOnline(rulesOf(variant))[12];
    const game = { format: 1, rivals: { level: "master" }, holder: 0, record: { ...recordOf(match), rules } };
    vi.stubGlobal("localStorage", { getItem: () => JSON.stringify(game) });
    onTestFinished(() => void vi.unstubAllGlobals());
    expect(load(NOTHING_SAVED, "game")).toMatchObject({ trouble: undefined, saved: { game: { match } } });
  });
});

test("a challenge that the first release stored can be hunted", async () => {
  const site = await startSite(await empty());
  const path = await sendChallenge(await atHome(site));
  await site.stop();
  await site.db.execute(sql`update hidden_fleets set rules = rules - 'variant'`);
  await site.start();
  const hunter = site.visitor();
  await hunter.open(path);
  expect((await hunter.press("A1")).cells("enemy", "hit")).toEqual(["A1"]);
});

test("a record of a variant that this release lacks is refused", () => {
  const record = recordOf(playedOnline(rulesOf("classic"))[0].match);
  const newer = { ...record, rules: { ...record.rules, variant: "unheard-of" } };
  expect(replay(newer)).toEqual({ ok: false, refusal: { reason: "newer-format" } });
});
