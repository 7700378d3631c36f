import { expect, test } from "vitest";
import { TestClock } from "../../support/clock.ts";
import { dailyRoom } from "../../support/daily.ts";
import { useDatabase } from "../../support/databases.ts";
import { withoutCrests } from "../../support/event-stream.ts";
import { FLEET, WATER } from "../../support/fleets.ts";
import { startPushService } from "../../support/push-service.ts";
import { named } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

interface Story {
  fleet: string;
  /** What the planner types in the opponent's second turn, one plan after another. */
  plans: string[];
}

const STORY: Story = { fleet: FLEET, plans: ["A7 A8 A9"] };

/** Every byte that the opponent and a spectator receive, in pages, streams, the inbox, the download and pushes. */
async function overheard({ fleet, plans }: Story) {
  const service = await startPushService();
  const clock = new TestClock();
  clock.skip(Math.round((Date.UTC(2040, 0, 1) - clock.now()) / 1000));
  const site = await startSite(await empty(), { clock, env: { PUSH_HOSTS: service.host } });
  const [planner, opponent, spectator] = [await named(site, "Ida"), await named(site, "Bo"), site.visitor()];
  const { path, link } = await dailyRoom(site, planner);
  await opponent.post(`${link}/join`);
  await opponent.post("/push/subscribe", service.subscription("phone"));
  await planner.post(`${path}/ready`, { layout: fleet });
  await opponent.post(`${path}/ready`, { layout: FLEET });
  const stream = await spectator.listen(path);
  const heard: string[] = [];
  const shoot = (player, cell) => player.post(`${path}/shots`, { cell });
  async function look() {
    await site.idle(60);
    await clock.advance(4);
    await site.services().push.settled();
    heard.push(JSON.stringify(service.received.splice(0).map(({ message }) => message)));
    for (const address of ["/", "/inbox", "/inbox/state", "/friends", "/matches", "/account/data", path])
      heard.push((await opponent.request(address)).html);
    heard.push((await spectator.request(`${path}/state`)).html);
  }

  if ((await site.stored(path)).match.turn === 1) await shoot(opponent, "E9");
  await shoot(planner, WATER[4]);
  for (const cells of plans) expect((await planner.post(`${path}/plan`, { cells })).status).toBe(303);
  await look();
  await shoot(opponent, "F9");
  await look();
  const { moves } = (await site.stored(path)).match;
  expect(moves.at(-1).seat).toBe(0);
  await stream.next(`data-moves="${moves.length}"`);
  heard.push(...stream.raw.split("\n\n").flatMap((event) => /data-version="\d+"/.exec(event) ?? []));
  await site.stop();

  // Ports, ids, keys and crests are random, and are all that may differ.
  const random = [site.url, path.slice(3), planner.id, opponent.id, service.host];
  return heard.map((text) =>
    random
      .reduce((rest, each) => rest.replaceAll(each, ""), withoutCrests(text))
      .replace(/(friends\/|friend-|players\/|crest": )\w+/g, "$1"),
  );
}

test("daily matches that differ only in a plan and a fleet give the others identical bytes", async () => {
  const one = await overheard(STORY);
  expect(one.join()).toContain('"body":"Your turn against Ida"');
  expect(await overheard({ fleet: "C3-G3 A7-A10 J1-J3 A1-C1 J9-J10", plans: ["J1", "", "A7 E5"] })).toEqual(one);
  expect(await overheard({ ...STORY, plans: ["A8"] })).not.toEqual(one);
});
