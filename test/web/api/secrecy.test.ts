import { expect, test } from "vitest";
import { VARIANTS } from "../../../src/engine/variants/variants.ts";
import { codeOf, newBot } from "../../support/api.ts";
import { useDatabase } from "../../support/databases.ts";
import { FLEET, SKIRMISH_FLEET, TEN_SHIPS } from "../../support/fleets.ts";
import { openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

/** A second fleet for each variant, which also leaves the cells of SHOTS alone. */
const FLEETS = {
  classic: [FLEET, "A1-A5 C1-F1 H1-H3 C5-E5 J4-J5"],
  salvo: [FLEET, "A1-A5 C1-F1 H1-H3 C5-E5 J4-J5"],
  skirmish: [SKIRMISH_FLEET, "A1-D1 F1-H1 A3-A5 G4-H4"],
  "ten-ships": [TEN_SHIPS, TEN_SHIPS.replace("J10", "J6")],
  "fair-duel": [],
};
const SHOTS = ["A8", "B8", "C8", "D8", "E8"];

/** Every byte that the API gives a bot in a match against a person, whose secrets are one of two sets. */
async function heard(variant: string, secret: 0 | 1, fleet = FLEETS[variant][secret], cells = SHOTS) {
  const site = await startSite(await empty());
  const { call } = await newBot(site);
  const { host, link, path } = await openRoom(site, { variant });
  const texts = [];
  const hear = async (route: string, body?: object) => {
    const answer = await call(route, body);
    texts.push(answer.text.replaceAll(path.slice(3), "ID").replaceAll(site.url, ""));
    return answer.body;
  };
  const { id } = await hear(`/rooms/${codeOf(link)}/join`, { fleet: FLEETS[variant][0] });
  await host.open(path);
  await site.clock.advance(1);
  for (let edits = 0; fleet && edits <= secret; edits++) await host.post(`${path}/fleet`, { fleet });
  await hear("/matches");
  await host.post(`${path}/ready`);
  for (const _ of [1, 2]) {
    const view = await hear(`/matches/${id}`);
    if (view.yourTurn) await hear(`/matches/${id}/shots`, { cells: cells.slice(0, view.shots), move: view.move });
    else if (variant === "fair-duel") await host.post(`${path}/shots`, { cell: await missIn(site, path, secret) });
    else await host.post(`${path}/shots`, { cell: SHOTS.slice(0, variant === "salvo" ? 5 : 1).join(" "), typed: "1" });
  }
  expect((await hear(`/matches/${id}`)).move).toBe(2);
  await site.stop();
  return texts;
}

/** In a duel the secret is where the other side fires. Both choices miss, so the public counts are the same. */
async function missIn(site, path: string, secret: number) {
  const { fleet } = (await site.stored(path)).match.seas[1];
  const free = [..."ABCDEFGHIJ"].filter(
    (_, column) =>
      !fleet.some(
        (ship) => ship.row === 0 && column >= ship.column && column < ship.column + (ship.down ? 1 : ship.length),
      ),
  );
  return `${free[secret]}1`;
}

test.each(VARIANTS)("in %s, the API's bytes do not depend on what the bot may not know", async (variant) => {
  expect(await heard(variant, 0)).toEqual(await heard(variant, 1));
});

test("that comparison notices a ship that the bot has hit", async () => {
  expect(await heard("classic", 0, FLEETS.classic[0], ["H5"])).not.toEqual(
    await heard("classic", 0, FLEETS.classic[1], ["H5"]),
  );
});
