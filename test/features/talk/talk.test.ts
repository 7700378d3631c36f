import { expect, test } from "vitest";
import { mutes, remarks } from "../../../src/features/talk/tables.ts";
import { en } from "../../../views/messages/en/index.ts";
import { talkUpdate } from "../../../views/talk/remarks.tsx";
import { onBothDatabases } from "../../support/databases.ts";
import { cast, leave, seatTogether } from "../../support/rated.ts";
import { type Site, type SiteOptions, startSite } from "../../support/site.ts";
import type { Visitor } from "../../support/visitor.ts";

const say = (player: Visitor, path: string, phrase: string) =>
  player.post(`${path}/talk`, { phrase }, { "HX-Request": "true" });
const heardBy = async (player: Visitor, path: string) => (await player.open(path)).text("#remarks .theirs");

function through(site: Site, player: Visitor) {
  const visitor = site.visitor();
  for (const [name, value] of player.cookies) visitor.cookies.set(name, value);
  return visitor;
}

test("a phrase is a key until it is drawn in the reader's language", () => {
  const french = { ...en, talk: { ...en.talk, phrases: { ...en.talk.phrases, thanks: "Merci" } } };
  const view = {
    own: undefined,
    theirs: { name: "Ada", phrase: "thanks", number: 1, saidAt: 0 },
    muted: false,
  } as const;
  expect([en, french].map((t) => /<b>(.*)<\/b>/.exec(talkUpdate(view, t))[1])).toEqual(["Thanks", "Merci"]);
});

onBothDatabases((empty) => {
  async function table(options?: SiteOptions) {
    const database = await empty();
    const site = await startSite(database, options);
    const [ada, bo] = await cast(site, "Ada", "Bo");
    return { database, site, ada, bo, path: await seatTogether(ada, bo) };
  }

  test("a phrase reaches the opponent's stream and page, and neither a spectator nor the match", async () => {
    const { site, ada, bo, path } = await table();
    const [stream, watching] = [await bo.listen(path), await site.visitor().listen(path)];
    const { version } = await site.stored(path);
    await ada.open(path);
    expect((await ada.press("Talk")).document.querySelectorAll("dialog[open] [name=phrase]")).toHaveLength(8);
    expect((await ada.press("Good luck")).text("#remarks")).toBe("You: Good luck");
    expect(await stream.next("remarks")).toContain('<bdi translate="no">Ada</bdi>:</span></bdi> <b>Good luck</b>');
    expect(await heardBy(bo, path)).toBe("Ada: Good luck");
    expect(await (await bo.listen(path)).next("remarks")).toContain("Good luck");
    expect((await site.stored(path)).version).toBe(version);

    await leave(ada, path);
    await watching.next('data-phase="over"');
    expect(watching.raw + (await site.visitor().open(path)).html).not.toContain("Good luck");
    await say(ada, path, "good-game");
    expect(await heardBy(bo, path)).toBe("Ada: Good game");
  });

  test("it crosses to another process by the bus, and by the page's own asking where there is none", async () => {
    const { database, site, ada, bo, path } = await table();
    const afar = through(await startSite(database, { clock: site.clock }), bo);
    const state = `${path}/state?version=${(await afar.open(path)).attribute("#status", "data-version")}`;
    const stream = await afar.listen(path);
    expect((await afar.request(state)).status).toBe(204);
    await say(ada, path, "ahoy");
    if (expect.getState().currentTestName.includes("Postgres")) expect(await stream.next("remarks")).toContain("Ahoy!");
    expect((await afar.request(state)).text("#remarks")).toBe("Ada: Ahoy!");
    await site.idle(30);
    expect((await afar.request(state)).status).toBe(204);
  });

  test("three phrases may come at once and then one in ten seconds, in all processes together", async () => {
    const { database, site, ada, bo, path } = await table();
    const afar = through(await startSite(database, { clock: site.clock }), ada);
    const answers = await Promise.all([ada, afar, ada, afar, ada].map((player) => say(player, path, "ouch")));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
    await site.idle(9);
    const early = await ada.post(`${path}/talk`, { phrase: "thanks" });
    expect([early.status, early.headers.get("Retry-After"), early.phase]).toEqual([429, "1", "placing"]);
    expect(early.message).toBe("You can talk again in 1 second.");
    expect([await heardBy(bo, path), (await say(bo, path, "ahoy")).status]).toEqual(["Ada: Ouch!", 200]);
    await site.idle(1);
    expect([(await say(ada, path, "thanks")).status, (await say(ada, path, "thanks")).status]).toEqual([200, 429]);
  });

  test("RATE_LIMITS=off lifts that limit", async () => {
    const { ada, path } = await table({ env: { RATE_LIMITS: "off" } });
    for (const _ of [1, 2, 3, 4]) expect((await say(ada, path, "ouch")).status).toBe(200);
  });

  test("whoever mutes is sent nothing, in this match and the next, until they unmute", async () => {
    const { ada, bo, path } = await table();
    await bo.open(`${path}?open=talk`);
    await bo.press("Mute");
    const stream = await bo.listen(path);
    await say(ada, path, "so-close");
    await say(bo, path, "thanks");
    await stream.next("Thanks");
    expect(stream.raw).not.toContain("So close");

    await leave(ada, path);
    const next = await seatTogether(ada, bo);
    await say(ada, next, "ahoy");
    expect(await heardBy(bo, next)).toBeUndefined();
    await bo.press("Talk");
    expect((await bo.press("Unmute")).text("#remarks .theirs")).toBe("Ada: Ahoy!");
  });

  test("free text, a spectator, an empty seat and a bot are refused", async () => {
    const { site, ada, path } = await table();
    const [cy] = await cast(site, "Cy");
    const [waiting, bot] = [await cy.post("/quick"), await ada.post("/bot", { level: "beginner" })].map(({ headers }) =>
      headers.get("Location"),
    );
    const answers = [
      await say(ada, path, "You are slow"),
      await say(cy, path, "ahoy"),
      await site.visitor().post(`${path}/mute`, { muted: "1" }),
      await say(cy, waiting, "ahoy"),
      await say(ada, bot, "ahoy"),
    ];
    expect(answers.map(({ status }) => status)).toEqual([400, 403, 403, 409, 409]);
    expect((await ada.open(bot)).button("Talk")).toBeUndefined();
    expect(await site.db.$count(remarks)).toBe(0);
  });

  test("what a player said is in their download, and goes with their account", async () => {
    const { site, ada, bo, path } = await table();
    await say(ada, path, "ahoy");
    await ada.post(`${path}/mute`, { muted: "1" });
    const { tableTalk } = JSON.parse((await ada.request("/account/data")).html);
    expect(tableTalk).toMatchObject({ muted: true, said: [{ match: path.slice(3), phrase: "ahoy" }] });
    await ada.post("/account/delete", { confirmed: "1" });
    expect([await site.db.$count(remarks), await site.db.$count(mutes), await heardBy(bo, path)]).toEqual([
      0,
      0,
      undefined,
    ]);
  });
});
