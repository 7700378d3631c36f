import { expect, test } from "vitest";
import { ratings } from "../../../src/features/ratings/tables.ts";
import { entrants } from "../../../src/features/tournaments/tables.ts";
import { pathOf, wait } from "../../support/daily.ts";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { leave, named } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";
import { enter, gather, hit, matchOf, standingsAt, toBattle, underWay } from "../../support/tournaments.ts";

const refreshOf = (page) => /url=([^"]+)"/.exec(page.html)?.[1].replaceAll("&amp;", "&");
const entrantLink = async (host, path, name) =>
  [...(await host.request(path)).document.querySelectorAll("#standings th a")]
    .find((link) => link.textContent.includes(name))
    .getAttribute("href");
const secondsLeft = async (visitor, path) =>
  Number((await visitor.request(path)).attribute("[role=timer]", "data-left")) / 1000;

onBothDatabases((empty) => {
  test("with scripts off, an arena leads to each match and back, and settles the last battle by hits", async () => {
    const site = await startSite(await empty());
    const host = site.visitor();
    const form = await host.open("/tournaments");
    const create = async () => (await host.press("Create tournament", { minutes: "1" }, form)).path;
    const path = await create();
    expect(await create()).toBe(path);
    const twice = await Promise.all([1, 2].map(() => host.post("/tournaments", { minutes: "2" }).then(pathOf)));
    expect(new Set([path, ...twice]).size).toBe(2);
    const [ida, bo] = [site.visitor(), site.visitor()];
    await ida.open("/");
    expect((await ida.press("Find room", { code: path.slice(3).toLowerCase() })).path).toBe(path);
    await ida.press("Join", { name: "Ida" });
    expect((await host.press("Start")).text("[role=alert]")).toBe("It takes two players to start.");
    await bo.open(path);
    await bo.press("Join", { name: "Bo" });
    await host.press("Start");

    const led = refreshOf(await ida.open(path));
    const match = await toBattle(site, path, ida, bo);
    expect(led).toBe(match);
    expect((await bo.open(match)).text("#match")).toContain("Ida");
    await hit(match, ida, bo);
    expect((await ida.post(`${match}/rematch`)).status).toBe(409);
    const onward = refreshOf(await bo.open(match));
    await site.clock.advance(5);
    expect((await bo.open(onward)).path).toBe(await matchOf(bo, path));

    await hit(await toBattle(site, path, ida, bo), ida, bo, 2);
    await site.clock.advance(1);
    expect(await standingsAt(host, path)).toEqual(["1 Ida 2 0", "2 Bo 0 2"]);
    await host.open(path);
    expect((await host.press("End tournament")).text("dialog[open]")).toContain("settled by hits");
    await host.post(`${path}/end`, { confirmed: "1" });
    expect(await standingsAt(host, path)).toEqual(["1 Ida 4 0", "2 Bo 0 8"]);
    expect([(await ida.open(path)).coins, await site.db.$count(ratings)]).toEqual([0, 0]);
  });

  test("someone who does not come forfeits within a minute, is paused, and feeds an opponent only once", async () => {
    const site = await startSite(await empty());
    const { host, path, players } = await underWay(site, ["Ida", "Bo"]);
    const [ida, bo] = players;
    for (const _ of [1, 2]) {
      const match = await matchOf(ida, path);
      await ida.request(match);
      expect((await ida.post(`${match}/leave`, { confirmed: "1" })).status).toBe(409);
      await site.clock.advance(55);
      expect([await standingsAt(host, path), await matchOf(ida, path)]).toEqual([
        [expect.stringMatching(/^1 Ida 1 /), expect.stringMatching(/^2 Bo 0 /)],
        undefined,
      ]);
      await bo.open(path);
      await bo.press("Play on");
    }
  });

  test("a pause and downtime stop the arena's clock, and a double press adds time once", async () => {
    const site = await startSite(await empty());
    const { host, path } = await underWay(site, ["Ida", "Bo"], { minutes: "2" });
    const shown = await host.open(path);
    for (const _ of [1, 2]) await host.press("Add 5 minutes", {}, shown);
    await host.press("Pause");
    await site.clock.advance(20);
    await host.press("Resume");
    expect(await secondsLeft(host, path)).toBe(420);
    await site.stop();
    site.clock.skip(3600);
    await site.start();
    expect(await secondsLeft(host, path)).toBeGreaterThanOrEqual(419);
    await wait(site, 422);
    expect((await host.open(path)).attribute("main", "data-tournament")).toBe("over");
  });

  test("a knockout finishes when an entrant is deleted, one is removed, and the host is deleted", async () => {
    const site = await startSite(await empty());
    const names = ["Ida", "Bo", "Cy", "Dot", "Eve"];
    const { host, path, players } = await underWay(site, names, { format: "knockout" });
    expect(JSON.parse((await players[0].request("/account/data")).html).tournaments).toMatchObject([
      { name: "Class 7b", enteredAs: "Ida" },
    ]);
    await players[0].post("/account/delete", { confirmed: "1" });
    await host.post(`${await entrantLink(host, path, "Bo")}/remove`);
    expect((await players[1].post(`${path}/join`, { name: "Bob" })).status).toBe(403);
    await players[2].post("/account/sign-out", { confirmed: "1" });
    await host.post(`${path}/pause`);
    await host.post("/account/delete", { confirmed: "1" });
    for (const _ of [1, 2, 3, 4]) {
      await site.clock.advance(4);
      await wait(site, 50);
    }
    const page = await site.visitor().open(path);
    expect([page.attribute("main", "data-tournament"), page.text(".podium [data-place='1']")]).toEqual([
      "over",
      expect.stringContaining("Cy"),
    ]);
    expect(page.text("#standings")).toMatch(/deleted player/i);
    expect(page.text("main") + JSON.stringify(await site.db.select().from(entrants))).not.toContain("Ida");
  });
});

const empty = useDatabase();

test("names are unique here, and the host renames, locks, settles and moves to another device", async () => {
  const site = await startSite(await empty());
  const { host, path, players } = await gather(site, ["Ida", "Rude"], { format: "knockout" });
  const late = site.visitor();
  const refused = await late.post(`${path}/join`, { name: "ldа" });
  expect([refused.status, refused.attribute("input[name=name]", "value")]).toEqual([422, "ldа"]);
  await host.post(`${path}/lock`);
  expect((await late.post(`${path}/join`, { name: "Cy" })).text("[role=alert]")).toContain("locked the door");

  const laptop = site.visitor();
  await laptop.open(new URL((await host.open(path)).attribute("#host-link", "href"), site.url).pathname);
  await laptop.press("Host from this device");
  await laptop.press("Start");
  const match = await toBattle(site, path, players[0], players[1]);
  await laptop.open(await entrantLink(laptop, path, "Rude"));
  await laptop.press("Rename", { name: "Bo" });
  expect((await players[0].open(match)).html).not.toContain("Rude");
  await laptop.open(await entrantLink(laptop, path, "Bo"));
  await laptop.press("Give them this match");
  expect([await standingsAt(late, path), (await players[1].open(match)).result]).toEqual([
    ["1 Bo 1", "2 Ida 0"],
    "won",
  ]);
});

test("only a host can run it, and nobody else is shown the host's link", async () => {
  const site = await startSite(await empty());
  const { host, path, players } = await underWay(site, ["Ida", "Bo"]);
  const entrant = (await entrantLink(host, path, "Bo")).slice(path.length + 1);
  const commands = ["start", "lock", "unlock", "pause", "resume", "add-time", "end"];
  for (const command of [...commands, ...["rename", "remove", "settle"].map((each) => `${entrant}/${each}`)]) {
    const answer = await players[0].post(`${path}/${command}`, { confirmed: "1", name: "Cy" });
    expect([command, answer.status]).toEqual([command, 403]);
  }
  expect((await players[0].post(`${path}/host/guessed`)).status).toBe(404);
  const key = (await host.open(path)).attribute("#host-link", "href").split("/").at(-1);
  for (const page of ["", "/state", "/results.csv"])
    expect((await players[0].request(path + page)).html).not.toContain(key);
  expect((await host.request(`${path}/screen`)).html).not.toContain(key);
  expect((await site.visitor().open("/tournaments")).html).not.toContain(path);
});

test("a set start needs no host, names can be generated, and a listed tournament is listed", async () => {
  const site = await startSite(await empty());
  const startsAt = new Date(site.clock.now() + 3600_000).toISOString().slice(0, 16);
  const { path, players } = await gather(site, ["Ida", "Bo"], { startsAt, generatedNames: "on", listed: "on" });
  expect((await site.visitor().open("/tournaments")).html).toContain(path);
  expect((await standingsAt(players[0], path)).join()).not.toMatch(/\b(Ida|Bo)\b/);
  await wait(site, 3600);
  expect(await matchOf(players[0], path)).toMatch(/^\/m\//);
});

test.each([
  [{ minutes: "0" }, "from 1 to 180 minutes"],
  [{ minutes: "ten" }, "from 1 to 180 minutes"],
  [{ startsAt: "2001-01-01T10:00" }, "within the next 30 days"],
  [{ name: "N".repeat(41) }, "40"],
])("%o is refused, and what was typed is kept", async (fields, message) => {
  const site = await startSite(await empty());
  const page = await site.visitor().post("/tournaments", fields);
  const [[name, value]] = Object.entries(fields);
  expect([page.status, page.text("[role=alert]"), page.attribute(`#new-tournament [name=${name}]`, "value")]).toEqual([
    422,
    expect.stringContaining(message),
    value,
  ]);
});

test("a latecomer meets whoever is free, and a break takes a player out of the pairing", async () => {
  const site = await startSite(await empty());
  const { path, players } = await underWay(site, ["Ida", "Bo", "Cy"]);
  const [ida, bo, cy] = players;
  const dot = await enter(site, path, "Dot");
  expect(await matchOf(dot, path)).toBe(await matchOf(cy, path));
  const match = await toBattle(site, path, ida, bo);
  await leave(bo, match);
  await site.clock.advance(10);
  expect(await matchOf(ida, path)).toBeUndefined();
  await dot.post(`${path}/rest`);
  await site.clock.advance(4);
  expect([await matchOf(dot, path), await matchOf(cy, path)]).toEqual([undefined, expect.stringMatching(/^\/m\//)]);
});

test.each(["classic", "fair-duel"])("the big screen of a %s shows a player no fleet and no odds", async (variant) => {
  const site = await startSite(await empty());
  const { path, players } = await underWay(site, ["Ida", "Bo"], { variant });
  const match = await toBattle(site, path, players[0], players[1]);
  for (const _ of [1, 2]) for (const player of players) await player.post(`${match}/shots`, { cell: "A1" });
  const screen = await players[0].open(`${path}/screen`);
  expect(screen.text("#battles")).toContain("Bo");
  expect(screen.document.querySelectorAll("[data-state=ship], .hull, #chances")).toHaveLength(0);
  expect(screen.document.querySelectorAll("#battles .race")).toHaveLength(variant === "classic" ? 0 : 2);
  const strangers = await site.visitor().open(`${path}/screen`);
  expect(strangers.document.querySelector("main").outerHTML).toBe(screen.document.querySelector("main").outerHTML);
});

test("the results download as UTF-8 with a byte-order mark, and no name is a formula", async () => {
  const site = await startSite(await empty());
  const { host, path } = await underWay(site, ["=1+A1", 'Zoë, "Z"', "@home", "小明"]);
  await host.post(`${path}/end`, { confirmed: "1" });
  const bytes = Buffer.from(await (await fetch(`${site.url}${path}/results.csv`)).arrayBuffer());
  expect(bytes.toString().split("\r\n")).toEqual([
    "\ufeffPlace,Player,Points,Opponents’ points,Wins,Draws,Losses",
    "1,'=1+A1,0,0,0,0,0",
    '1,"Zoë, ""Z""",0,0,0,0,0',
    "1,'@home,0,0,0,0,0",
    "1,小明,0,0,0,0,0",
    "",
  ]);
});

test("an entrant's account is not given away by table talk, a profile link or the friends list", async () => {
  const site = await startSite(await empty());
  const { host, path, players } = await gather(site, ["Bo"]);
  const ida = await named(site, "Ida Realname");
  await ida.post(`${path}/join`, { name: "Ida" });
  await host.post(`${path}/start`);
  const match = await toBattle(site, path, ida, players[0]);
  await ida.post(`${match}/talk`, { phrase: "good-luck" });
  expect((await players[0].request(match)).html).not.toContain("Realname");
  await leave(ida, match);
  expect((await players[0].request("/matches")).html).not.toContain("/players/");
  for (const seat of [0, 1]) expect((await host.request(`${match}/players/${seat}`)).status).toBe(404);
  expect((await players[0].post(`${match}/friend`)).status).toBe(404);
});

test("a review leads on to the next match, and whoever goes silent in one forfeits within a minute", async () => {
  const site = await startSite(await empty());
  const { path, players } = await underWay(site, ["Ida", "Bo"]);
  const first = await toBattle(site, path, ...players);
  await hit(first, ...players, 2);
  await leave(players[1], first);
  await site.clock.advance(1);
  const onward = refreshOf(await players[0].open(`${first}/replay`));
  await site.clock.advance(5);
  const second = await matchOf(players[0], path);
  expect((await players[0].open(onward)).path).toBe(second);
  await players[1].request(second);
  for (let waited = 0; waited < 60; waited += 10) await site.clock.advance(10).then(() => players[0].reload());
  expect((await site.stored(second)).match.result.reason).toBe("absent");
});

test("a knockout waits for a class that is late, and an early end gives a bye no place", async () => {
  const site = await startSite(await empty());
  const startsAt = new Date(site.clock.now() + 120_000).toISOString().slice(0, 16);
  const { host, path } = await gather(site, [], { format: "knockout", startsAt });
  await site.clock.advance(121);
  const players = [];
  for (const name of ["Ida", "Bo", "Cy"]) players.push(await enter(site, path, name));
  await site.clock.advance(121);
  const matches = await Promise.all(players.map((player) => matchOf(player, path)));
  const [one, other] = players.filter((_, at) => matches[at]);
  await leave(one, await toBattle(site, path, one, other));
  await site.clock.advance(1);
  await host.post(`${path}/end`, { confirmed: "1" });
  expect((await standingsAt(host, path)).map((row) => row[0])).toEqual(["1", "2", "3"]);
});

test("the form and the tournament's page state the absence that its matches allow", async () => {
  const site = await startSite(await empty());
  const { host, path, players } = await underWay(site, ["Ida", "Bo"], { clocks: "relaxed" });
  expect((await site.stored(await matchOf(players[0], path))).clocks.absenceSeconds).toBe(55);
  const form = await host.request("/tournaments");
  expect(form.html.match(/up to [^.<]+ away/g)).toEqual(Array(3).fill("up to 55 seconds away"));
  const { path: unstarted } = await gather(site, [], { clocks: "relaxed" });
  expect((await host.request(unstarted)).html).toContain("staying away for 55 seconds");
});
