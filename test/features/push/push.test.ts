import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { isAllowedEndpoint } from "../../../src/features/push/endpoints.ts";
import { pushes, subscriptions } from "../../../src/features/push/tables.ts";
import { dailyBattle, HOUR } from "../../support/daily.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { WATER } from "../../support/fleets.ts";
import { startPushService } from "../../support/push-service.ts";
import { leave } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";

const PATIENTLY = { interval: 5, timeout: 20_000 };

onBothDatabases((empty) => {
  /** A daily battle whose second player has subscribed, and has long left the page. */
  async function start() {
    const service = await startPushService();
    const site = await startSite(await empty(), { env: { PUSH_HOSTS: ` ${service.host}, push.example` } });
    const scene = await dailyBattle(site);
    await site.clock.advance(3);
    expect((await scene.second.post("/push/subscribe", service.subscription("phone"))).status).toBe(303);
    await site.idle(60);
    const news = () => site.db.select().from(pushes).where(eq(pushes.reminder, false));
    return {
      ...scene,
      site,
      service,
      news,
      /** Lets time pass, and then waits for every push that fell due to be settled. */
      async pass(seconds: number) {
        await site.idle(seconds);
        await site.clock.advance(4);
        await site.services().push.settled();
      },
      said: () => service.received.splice(0).map(({ message }) => `${message.title}: ${message.body}`),
      shoot: (player, cell) => player.post(`${scene.path}/shots`, { cell }),
    };
  }

  test("a turn, two hours left, a result and an invitation each arrive, in the player's language", async () => {
    const { first, second, path, service, pass, said, shoot } = await start();
    await shoot(first, "A1");
    await pass(0);
    const key = (await second.post("/push/key")).html;
    expect(service.received).toEqual([
      {
        name: "phone",
        message: { title: "Flotilla", body: `Your turn against ${first.name}`, path, count: 1 },
        authorization: expect.stringMatching(new RegExp(`^vapid t=.+, k=${key}$`)),
      },
    ]);
    said();
    await pass(21.9 * HOUR);
    expect(said()).toEqual([]);
    await pass(0.1 * HOUR);
    expect(said()).toEqual([`Two hours left: Your turn against ${first.name}`]);

    await leave(first, path);
    await pass(0);
    expect(said()).toEqual([`Flotilla: You beat ${first.name}`]);
    await second.post("/language", { language: "de" });
    await first.open("/friends");
    await first.press("Invite");
    await pass(0);
    expect(said()).toEqual([expect.stringContaining("lädt dich")]);
  });

  test("nothing is sent to someone who is looking, whose plan has the turn, or who has signed out", async () => {
    const { site, first, second, path, pass, said, shoot } = await start();
    await second.open(path);
    await shoot(first, WATER[0]);
    await pass(0);
    await second.post(`${path}/plan`, { cells: "A7 A8" });
    await pass(60);
    await shoot(first, WATER[1]);
    await pass(0);
    expect(said()).toEqual([]);

    await second.open(path);
    await second.request(`${path}/state?hidden`);
    await shoot(first, WATER[2]);
    await pass(0);
    expect(said()).toHaveLength(1);
    await second.post("/account/sign-out", { confirmed: "1" });
    expect([await site.db.$count(subscriptions), await site.db.$count(pushes)]).toEqual([0, 0]);
  });

  test("a push that is refused, redirected or left hanging is tried again, also after a restart, and 410 ends it", async () => {
    const { site, first, second, path, service, news, pass, said, shoot } = await start();
    service.answer = "hang";
    await shoot(first, WATER[0]);
    await site.clock.advance(4);
    await expect.poll(() => service.received.length, PATIENTLY).toBe(1);
    expect((await first.post(`${path}/plan`, { cells: "" })).status).toBe(303);
    await pass(10);
    await site.stop();
    await site.start();
    for (const [answer, failures] of [
      [503, 2],
      [307, 3],
    ]) {
      service.answer = answer;
      await pass(120);
      expect(await news()).toMatchObject([{ failures }]);
    }
    service.answer = 201;
    await pass(120);
    expect([said().length, await news()]).toEqual([4, []]);

    service.answer = 410;
    await shoot(second, WATER[0]);
    await pass(60);
    await shoot(first, WATER[1]);
    await pass(0);
    expect([said().length, await site.db.$count(subscriptions)]).toEqual([1, 0]);
  });

  test("an endpoint that is not allowed gets no request, when it is saved or later", async () => {
    const { site, first, second, pass, shoot } = await start();
    const stranger = await startPushService();
    const subscription = stranger.subscription("phone");
    expect((await second.post("/push/subscribe", subscription)).status).toBe(400);
    await site.db.update(subscriptions).set(subscription);
    await shoot(first, WATER[0]);
    await pass(0);
    expect(stranger.connections).toBe(0);
  });
});

test.each([
  ["https://fcm.googleapis.com/fcm/send/x", true],
  ["https://web.push.apple.com:443/x", true],
  ["https://db5p.notify.windows.com/w/?token=x", true],
  ["https://push.example:8443/x", true],
  ["https://push.example/x", false],
  ["http://fcm.googleapis.com/x", false],
  ["https://fcm.googleapis.com:444/x", false],
  ["https://fcm.googleapis.com.example/x", false],
  ["https://notpush.apple.com/x", false],
  ["https://fcm.googleapis.com@other.example/x", false],
  ["fcm.googleapis.com", false],
])("%s is allowed: %s", (endpoint, allowed) => {
  expect(isAllowedEndpoint(endpoint, ["push.example:8443"])).toBe(allowed);
});
