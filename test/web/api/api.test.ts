import { expect, test } from "vitest";
import { VARIANTS } from "../../../src/engine/variants/variants.ts";
import { players } from "../../../src/features/accounts/tables.ts";
import { matchView } from "../../../src/web/api/schemas.ts";
import { ADMIN_TOKEN, act, operator } from "../../support/admin.ts";
import { apiClient, codeOf, newBot, openCells } from "../../support/api.ts";
import { dailyRoom } from "../../support/daily.ts";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { FLEET } from "../../support/fleets.ts";
import { named } from "../../support/rated.ts";
import { openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import { gather, standingsAt } from "../../support/tournaments.ts";

const empty = useDatabase();
const errorOf = ({ status, body }) => `${status} ${body.error} ${typeof body.message}`;

async function myTurn(site, call, id) {
  for (;;) {
    const { body } = await call(`/matches/${id}`);
    if (body.yourTurn || body.phase === "over") return body;
    await site.clock.advance(0.25);
  }
}

test.each(VARIANTS)("a bot plays %s, and a shot that is sent again fires once", async (variant) => {
  const site = await startSite(await empty());
  const { call } = await newBot(site);
  const created = await call("/matches", { opponent: "beginner", variant });
  const path = `/matches/${created.body.id}`;
  expect([created.status, created.body.phase]).toEqual([201, "battle"]);
  for (let turn = 0; turn < 9; turn++) {
    const view = matchView.parse(await myTurn(site, call, created.body.id));
    const weapon = view.weapons.at(-1);
    const order = { cells: weapon === "torpedo" ? ["H"] : openCells(view).slice(-view.shots), move: view.move, weapon };
    const answers = await Promise.all([call(`${path}/shots`, order), call(`${path}/shots`, order)]);
    expect(answers.map(({ status, body }) => [status, body.move])).toEqual(Array(2).fill([200, view.move + 1]));
    await site.clock.advance(0.25);
    expect((await call(`${path}/shots`, order)).status).toBe(200);
  }
  const left = (await call(`${path}/leave`, {})).body;
  expect([left.result, left.moves.filter(({ by }) => by === "you").length]).toEqual(["lost", 9]);
  expect(left.moves.some(({ weapon }) => weapon)).toBe(variant === "skirmish");
});

test("each mistake gets a clear 4xx in JSON", async () => {
  const site = await startSite(await empty());
  const [{ call, owner }, other] = [await newBot(site), await newBot(site)];
  const { id } = (await call("/matches", { opponent: "master", variant: "salvo", fleet: FLEET })).body;
  const { move } = await myTurn(site, call, id);
  const fire = (body) => call(`/matches/${id}/shots`, body);
  const answers = [
    await call("/matches", "{oops"),
    await call("/runs", { practise: true }),
    await call("/matches", { opponent: "nobody" }),
    await call("/matches", { opponent: "master", fleet: "A1-A5" }),
    await call("/matches", { opponent: "master", variant: "salvo", fireAgain: true }),
    await call("/matches", `"${"x".repeat(9000)}"`),
    await call(`/matches/${id}?wait=soon`),
    await fire({ cells: ["E5"], move }),
    await fire({ cells: ["Z99"], move }),
    await fire({ cells: ["A1", "A2", "A3", "A4", "A5"], move: move + 2 }),
    await other.call(`/matches/${id}`),
    await other.call(`/matches/${id}/leave`, {}),
    await call("/matches/nothing"),
    await call("/rooms/CCCCCC/join", {}),
    await call("/tournaments/%00/join", {}),
    await call("/quick", {}),
    await apiClient(site, "wrong")("/matches"),
    await apiClient(site, "")("/matches", undefined, { Cookie: owner.cookie }),
  ];
  expect(answers.map(errorOf).map((text) => text.replace(" string", ""))).toEqual([
    ...[
      "400 bad-json",
      "400 bad-request",
      "400 bad-request",
      "422 ship-count",
      "422 salvo-fires-once",
      "413 too-large",
      "400 bad-request",
    ],
    ...[
      "422 too-few-shots",
      "422 off-sea",
      "409 stale",
      "403 not-your-match",
      "403 not-your-match",
      "404 no-such-match",
    ],
    ...["404 no-such-room", "404 no-such-tournament", "404 no-such-route", "401 bad-token", "401 bad-token"],
  ]);
  expect((await call("/matches")).body.map((view) => [view.id, view.own.cells.A1])).toEqual([
    [id, expect.stringMatching(/ship|hit/)],
  ]);
});

test("a token is shown once, stored as a hash, can be replaced, and opens nothing outside the API", async () => {
  const site = await startSite(await empty());
  const { owner, token, call } = await newBot(site, "Robot Bot 🤖");
  expect((await owner.open("/developers")).html).not.toContain(token);
  expect(JSON.stringify(await site.db.execute("select * from bot_tokens"))).not.toContain(token);
  const outsider = site.visitor();
  outsider.cookies.set("flotilla", token);
  const page = await outsider.request("/account", { headers: { Authorization: `Bearer ${token}` } });
  expect([page.html.includes("Robot"), (await outsider.post("/shop/check-in")).status]).toEqual([false, 403]);

  const next = (await owner.press("Replace token")).attribute("[data-token]", "data-token");
  expect([(await call("/matches")).status, (await apiClient(site, next)("/matches")).status]).toEqual([401, 200]);
  const create = async (name) => (await owner.post("/developers", { name })).status;
  const statuses = [];
  for (const name of ["Master bot", "Admiral bot", "", "Shit bot", "robot bot", "Bot 2", "B3", "B4", "B5", "B6"])
    statuses.push(await create(name));
  expect(statuses).toEqual([422, 422, 422, 422, 422, 303, 303, 303, 303, 422]);
  const stale = await owner.open("/developers");
  expect((await site.visitor().press("Replace token", {}, stale)).text("h1")).toBe("You were signed out");
  await owner.press("Delete bot");
  await owner.post(owner.page.attribute("dialog[open] form[method=post]", "action"), { confirmed: "1" });
  expect(await create("B6")).toBe(303);
});

test("limits answer 429 with Retry-After, and leave people at the same address alone", async () => {
  const site = await startSite(await empty());
  const { call, owner } = await newBot(site);
  const waits = Array.from({ length: 9 }, () => call("/matches?wait=2"));
  const refused = await Promise.race(waits);
  expect([errorOf(refused), refused.headers.get("Retry-After")]).toEqual(["429 too-many-requests string", "1"]);
  await site.clock.advance(3);
  expect((await Promise.all(waits)).filter(({ status }) => status === 200)).toHaveLength(8);
  for (let opened = 0; opened < 240; opened++) await call("/matches", "{");
  expect([(await call("/runs", {})).headers.get("Retry-After"), (await owner.post("/rooms")).status]).toEqual([
    "15",
    303,
  ]);
});

onBothDatabases((empty) => {
  test("a person plays a bot in a room, where it is tagged, and a wait ends with its turn", async () => {
    const site = await startSite(await empty());
    const [{ call, key }, late] = [await newBot(site), await newBot(site, "Late")];
    const { host, link, path } = await openRoom(site);
    const join = `/rooms/${codeOf(link)}/join`;
    expect(errorOf(await call(join, { fleet: "A1" }))).toBe("422 unclear-ship string");
    const { id } = (await call(join, { fleet: FLEET })).body;
    expect([(await call(join, {})).body.id, errorOf(await late.call(join, {}))]).toEqual([id, "409 room-taken string"]);
    expect((await late.call(`/rooms/${codeOf((await dailyRoom(site, host)).link)}/join`, {})).body.error).toBe(
      "daily-room",
    );

    const waiting = call(`/matches/${id}?wait=25`);
    await host.open(path);
    if ((await host.press("Ready")).turn === "you") await host.press("J1");
    expect((await waiting).body.yourTurn).toBe(true);
    await call(`/matches/${id}/leave`, {});
    for (const page of [path, "/matches", `${path}/replay`, `/players/${key}`, `/range/${key}`])
      expect((await host.open(page)).text("main").replace(/\p{Cf}/gu, ""), page).toContain("Bot · Randy");
    expect([(await host.open(path)).button("Rematch"), (await host.open("/friends")).html.includes("Randy")]).toEqual([
      undefined,
      false,
    ]);
  });

  test("bots enter a tournament only if its host allows them, and find their matches", async () => {
    const site = await startSite(await empty());
    const bots = [await newBot(site, "One"), await newBot(site, "One")];
    const [closed, open] = [await gather(site, []), await gather(site, [], { allowsBots: "on", format: "knockout" })];
    const join = ({ call }, { path }) => call(`/tournaments/${codeOf(path)}/join`, {});
    expect(errorOf(await join(bots[0], closed))).toBe("403 no-bots string");
    for (const bot of bots) await join(bot, open);
    await open.host.post(`${open.path}/start`);
    for (const { call } of bots) await call("/matches");
    await site.clock.advance(1);
    const [view] = (await bots[1].call("/matches")).body;
    expect([view.phase, view.opponent]).toEqual(["battle", "Bot · One"]);
    await bots[1].call(`/matches/${view.id}/leave`, {});
    await site.clock.advance(1);
    expect((await join(bots[0], open)).body).toMatchObject({ phase: "over", place: 1 });
    expect((await standingsAt(open.host, open.path))[0]).toContain("Bot · One");
  });

  test("a bot is in its owner's download, is suspended with them, and goes when they do", async () => {
    const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
    const owner = await named(site, "Ida");
    const { call } = await newBot(site, "Randy", owner);
    await call("/runs", {});
    await call("/matches", { opponent: "beginner" });
    const { bots } = JSON.parse((await owner.request("/account/data")).html);
    expect(bots.bot1).toMatchObject({ name: "Randy", matches: [{ phase: "battle" }], runs: [{ practice: false }] });
    const admin = await operator(site);
    await act(admin, owner, "Suspend");
    expect(errorOf(await call("/matches"))).toBe("403 suspended string");
    await admin.press("Undo");

    const { host, link, path } = await openRoom(site);
    await call(`/rooms/${codeOf(link)}/join`, {});
    await owner.post("/account/delete", { confirmed: "1" });
    expect([(await call("/matches")).status, (await host.open(path)).result, await site.db.$count(players)]).toEqual([
      401,
      "won",
      1,
    ]);
  });
});
