// Crosses the features, over HTTP: npm run test:combinations
import { describe, expect, test } from "vitest";
import { chooseAttack } from "../../src/bots/levels.ts";
import { cellName } from "../../src/engine/board/cell.ts";
import { cellsOf } from "../../src/engine/board/ship.ts";
import { shotsInTurn, turnOf } from "../../src/engine/match/turn.ts";
import { aimText } from "../../src/engine/notation/aims.ts";
import { seeded } from "../../src/engine/random.ts";
import { VARIANTS } from "../../src/engine/variants/variants.ts";
import { PACES } from "../../src/features/lobby/index.ts";
import { ONLINE_LEVELS } from "../../src/features/matches/index.ts";
import { FORMAT_IDS } from "../../src/features/tournaments/index.ts";
import { ADMIN_TOKEN, operator, profileOf } from "../support/admin.ts";
import { codeOf, newBot } from "../support/api.ts";
import { DAY, pathOf, wait } from "../support/daily.ts";
import { hasPostgres, useDatabase } from "../support/databases.ts";
import { shipCells } from "../support/fleets.ts";
import { fireAll, sendChallenge } from "../support/hunts.ts";
import { proofreader } from "../support/proofreading.ts";
import { cast, leave, type Named, seatTogether } from "../support/rated.ts";
import { startSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";
import { sail } from "../support/voyage.ts";

const empty = useDatabase(hasPostgres ? "Postgres" : "PGlite");
const proofread = proofreader();

const LISTS = ["/", "/matches", "/live", "/friends", "/inbox", "/account", "/account/data"];

const cross = (...lists: (readonly string[])[]) =>
  lists.reduce<string[][]>((rows, list) => rows.flatMap((row) => list.map((value) => [...row, value])), [[]]);

/** Adds one of the values to each row, by turns, where crossing them all would take too long. */
const inTurn = (rows: string[][], values: readonly string[], from = 0) =>
  rows.map((row, index) => [...row, values[(from + index) % values.length]]);

async function post(player: Visitor, path: string, fields = {}) {
  const answer = await player.post(path, fields);
  expect(answer.status, `${path}: ${answer.status === 303 || answer.message || answer.text("h1")}`).toBe(303);
  return pathOf(answer);
}

/** Two players on a new site. The names are Greek, so that none is taken for English. */
async function start() {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN, RATE_LIMITS: "off" } });
  const [ida, bo] = await cast(site, "Ίδα", "Βω");
  const random = seeded(1);
  const programs: Awaited<ReturnType<typeof newBot>>[] = [];
  const people = [ida, bo];

  /** Seat 0 knows where the ships are, which keeps a match short. Seat 1 plays as a bot would, weapons and all. */
  function attackIn({ match }) {
    const { turn, rules, seas } = match;
    const { weapon, cells } = chooseAttack("professional", turnOf(match, turn), random);
    if (turn === 1 && weapon) return { weapon, cells: [aimText(cells, rules.size)] };
    const fired = match.moves.flatMap(({ seat, shots }) => (seat === 0 ? shots.map(({ cell }) => cell) : []));
    const hulls = seas[1].fleet.flatMap((ship) => cellsOf(ship, rules.size)).filter((cell) => !fired.includes(cell));
    const chosen = turn === 0 ? [...new Set([...hulls, ...cells])].slice(0, shotsInTurn(match, 0)) : cells;
    return { cells: chosen.map((cell) => cellName(cell, rules.size)) };
  }

  /** Plays the match to its end, or to that many moves. A seat that is no person's is our bot's, or the programmer's. */
  async function play(path: string, moves = Infinity) {
    const seated = (await site.stored(path)).seatStates.map(({ occupant }) => occupant);
    const persons = seated.map((occupant) => people.find(({ id }) => id === occupant.id));
    const present = persons.filter(Boolean);
    for (const person of present) await proofread(person, [path]);
    // A programmer's bot counts as having come once it asks for its matches.
    await programs[0]?.call("/matches");
    for (const person of (await site.stored(path)).match.phase === "placing" ? present : [])
      await post(person, `${path}/ready`);
    for (let step = 0; step < 400; step++) {
      const online = await site.stored(path);
      const { turn, result, moves: made } = online.match;
      if (result || (turn !== null && made.length >= moves)) return online;
      if (step === 8) for (const reader of [...present, site.visitor()]) await proofread(reader, [path]);
      if (turn === null || seated[turn].kind === "bot") await site.clock.advance(0.75);
      else if (persons[turn]) {
        const { weapon, cells } = attackIn(online);
        await post(persons[turn], `${path}/shots`, { weapon, cell: cells.join(" "), typed: "1" });
      } else {
        const order = { ...attackIn(online), move: made.length };
        expect(await programs[0].call(`/matches/${online.id}/shots`, order)).toMatchObject({ status: 200 });
      }
    }
    throw new Error(`${path} does not end`);
  }

  async function lookBack(path: string, readers: Visitor[]) {
    const { moves } = (await site.stored(path)).match;
    const pages = moves.length > 0 ? ["/replay?shot=3", "/review", "/record", "/preview.png"] : [];
    await proofread(site.visitor(), [path, ...pages.map((page) => path + page)]);
    for (const reader of readers) await proofread(reader, [path, ...LISTS]);
  }

  return {
    site,
    ida,
    bo,
    play,
    lookBack,
    async playOut(path: string, readers: Visitor[]) {
      expect((await play(path)).match.result.reason).toBe("sunk");
      await lookBack(path, readers);
    },
    /** Everyone walks away, for longer than any invitation or run of missed turns lasts. */
    async abandon(path: string) {
      for (let day = 0; day < 12 && !(await site.stored(path)).match.result; day++) await wait(site, DAY);
      expect((await site.stored(path)).match.phase).toBe("over");
    },
    async program(owner: Visitor = site.visitor()) {
      programs.push(await newBot(site, "Ρομπ", owner));
      return programs[0];
    },
    async person(name: string) {
      people.push(...(await cast(site, name)));
      return people.at(-1);
    },
  };
}

type Scene = Awaited<ReturnType<typeof start>>;

const pairPath = (friend: Named) => profileOf(friend).replace("players", "friends");

async function openRoom({ site }: Scene, host: Visitor, choice: object) {
  const path = await post(host, "/rooms", choice);
  return { path, link: `/r/${(await site.stored(path)).code}` };
}

async function inRoom(scene: Scene, choice: object) {
  const { path, link } = await openRoom(scene, scene.ida, choice);
  await proofread(scene.ida, [path]);
  await proofread(scene.bo, [link]);
  await post(scene.bo, `${link}/join`);
  return path;
}

async function befriend(scene: Scene) {
  await leave(scene.bo, await inRoom(scene, { clocks: "daily" }));
}

async function invite(scene: Scene, from: Named, to: Named, choice: object) {
  await befriend(scene);
  const path = await post(from, `${pairPath(to)}/invite`, choice);
  await proofread(from, [path, pairPath(to)]);
  await proofread(to, ["/", "/friends", pairPath(from)]);
  return path;
}

async function byInvitation(scene: Scene, choice: object) {
  await invite(scene, scene.ida, scene.bo, choice);
  return post(scene.bo, `${pairPath(scene.ida)}/accept`);
}

async function startTournament(scene: Scene, host: Visitor, players: Visitor[], choice: object) {
  const path = await post(host, "/tournaments", { name: "Κύπελλο", minutes: "2", allowsBots: "on", ...choice });
  for (const player of players) await post(player, `${path}/join`);
  const { call } = await scene.program();
  expect((await call(`/tournaments/${codeOf(path)}/join`, {})).status).toBe(200);
  await post(host, `${path}/start`);
  const current = async (player: Visitor) =>
    /<a [^>]*data-current[^>]*>/.exec((await player.request(path)).html)?.[0].match(/\/m\/[\w-]+/)[0];

  /** Plays whatever the players are given, with the bot asking for its matches as a starter does. */
  async function finish(playing: Visitor[]) {
    const played = new Set<string>();
    for (let round = 0; round < 12; round++) {
      if ((await scene.site.visitor().request(path)).html.includes('data-tournament="over"')) return [...played];
      for (const player of playing) {
        await call("/matches");
        const match = await current(player);
        if (match && played.size < 3 && played.add(match)) await scene.play(match);
        await proofread(player, [path]);
      }
      await scene.site.clock.advance(20);
    }
    throw new Error(`${path} does not end`);
  }
  return { path, current, finish, pages: [path, `${path}/screen`, `${path}/results.csv`, "/tournaments"] };
}

describe("a form refuses only the choices that it marks as clashing", () => {
  test.each(["/", "/bot", "/tournaments", "a friend's page"])("%s", async (where) => {
    const scene = await start();
    const { ida, bo } = scene;
    await befriend(scene);
    const page = await ida.open(where.startsWith("/") ? where : pairPath(bo));
    const form = page.document.querySelector("[type=radio][name=variant]").closest("form");
    const offered = (name: string) =>
      [...form.querySelectorAll(`[name=${name}]`)].map((input) => input.getAttribute("value"));
    const choices = cross(offered("variant"), offered("clocks"), ["on", undefined], ["on", undefined]);
    expect(choices.length).toBeGreaterThanOrEqual(VARIANTS.length * 4);
    for (const [variant, clocks, noTouch, fireAgain] of choices) {
      const choice = { variant, clocks, noTouch, fireAgain, level: "beginner" };
      const answer = await ida.post(form.getAttribute("action"), choice);
      const clashes = fireAgain && form.querySelector(`.clashing [value=${variant}]`);
      expect.soft(answer.status, JSON.stringify(choice)).toBe(clashes ? 422 : 303);
      if (answer.status !== 303 || where === "/tournaments") continue;
      expect
        .soft((await scene.site.stored(pathOf(answer))).match.rules)
        .toMatchObject({ variant, fireAgain: !!fireAgain });
      await (where === "/bot" ? leave(ida, pathOf(answer)) : ida.post(`${pathOf(answer)}/cancel`));
      // Only so many invitations may be sent in a day.
      await scene.site.idle(DAY / 4);
    }
  });
});

describe.each([
  ["a room", inRoom],
  ["an invitation", byInvitation],
])("%s is played out, and its rematch ends when both walk away", (_, seat) => {
  test.each(cross(VARIANTS, PACES))("%s, %s", async (variant, clocks) => {
    const scene = await start();
    const { ida, bo } = scene;
    const path = await seat(scene, { variant, clocks, listed: "on" });
    await scene.playOut(path, [ida, bo]);
    await post(ida, `${path}/rematch`);
    await proofread(bo, ["/", path]);
    const rematch = await post(bo, `${path}/rematch`);
    const [before, after] = [await scene.site.stored(path), await scene.play(rematch, 2)];
    expect([after.id === before.id, after.match.rules, after.clocks]).toEqual([
      false,
      before.match.rules,
      before.clocks,
    ]);
    await scene.abandon(rematch);
    await proofread(ida, ["/", rematch, "/matches", pairPath(bo), profileOf(bo)]);
  });
});

describe("a person plays our bot", () => {
  test.each(inTurn(cross(VARIANTS, ONLINE_LEVELS), ["none", "standard"]))(
    "%s, %s, %s",
    async (variant, level, clocks) => {
      const scene = await start();
      await scene.playOut(await post(scene.ida, "/bot", { variant, level, clocks }), [scene.ida]);
    },
  );
});

describe("a programmer's bot plays ours", () => {
  test.each(inTurn(cross(VARIANTS), ONLINE_LEVELS))("%s, %s", async (variant, opponent) => {
    const scene = await start();
    const { call, key } = await scene.program(scene.ida);
    const { status, body } = await call("/matches", { variant, opponent });
    expect(status).toBe(201);
    await scene.playOut(`/m/${body.id}`, []);
    await proofread(scene.ida, [`/players/${key}`, "/account/data"]);
  });
});

describe("a programmer's bot joins a room, unless it has a day for each turn", () => {
  test.each(cross(VARIANTS, PACES))("%s, %s", async (variant, clocks) => {
    const scene = await start();
    const { path, link } = await openRoom(scene, scene.ida, { variant, clocks });
    const joined = await (await scene.program()).call(`/rooms/${codeOf(link)}/join`, {});
    if (clocks === "daily") return expect(joined.body.error).toBe("daily-room");
    await scene.playOut(path, [scene.ida]);
    await pressOffers(scene.ida, [path, `${path}/players/1`, "/friends"], []);
  });
});

describe("two people and a programmer's bot play a tournament", () => {
  const paces = PACES.filter((pace) => pace !== "daily");
  test.each(inTurn(cross(VARIANTS, paces), FORMAT_IDS))("%s, %s, %s", async (variant, clocks, format) => {
    const scene = await start();
    const { ida, bo } = scene;
    const { finish, pages } = await startTournament(scene, ida, [ida, bo], { variant, format, clocks });
    const played = await finish([ida, bo]);
    expect(played.length).toBeGreaterThanOrEqual(2);
    for (const path of played) expect((await scene.site.stored(path)).match.result.reason).toBe("sunk");
    await scene.lookBack(played[0], [bo]);
    await proofread(ida, pages);
    await pressOffers(bo, [played[0]], []);
  });
});

/** Presses each button of these pages that concerns another player. Only the `excused` statuses may refuse one. */
async function pressOffers(player: Visitor, paths: string[], excused: number[]) {
  for (const path of paths) {
    for (const action of ["accept", "invite", "rematch", "friend", "add", "join"]) {
      const page = await player.open(path);
      const button = page.document.querySelector(`form[action$='/${action}'] button:not([disabled])`);
      if (!button) continue;
      const answer = await player.post(button.closest("form").getAttribute("action"));
      expect
        .soft([303, ...excused], `${action} on ${page.path}: ${answer.message || answer.text("h1")}`)
        .toContain(answer.status);
    }
  }
}

const sanction = async ({ site, bo }: Scene, action: string) =>
  post(await operator(site), `/admin${profileOf(bo)}`, { action, reason: "Αιτία", days: "30", confirmed: "1" });

/** What befalls Bo, or the site. */
const MISHAPS: Record<string, (scene: Scene) => Promise<unknown>> = {
  "is blocked": ({ ida, bo }) => post(ida, `${profileOf(bo)}/block`),
  "is suspended": (scene) => sanction(scene, "suspend"),
  "is deleted": (scene) => sanction(scene, "delete"),
  "deletes the account": ({ bo }) => post(bo, "/account/delete", { confirmed: "1" }),
  "finds new matches stopped": async ({ site }) =>
    post(await operator(site), "/admin/site/draining", { draining: "on" }),
};

async function planning(scene: Scene, variant: string, planner: Named) {
  const path = await inRoom(scene, { variant, clocks: "daily" });
  let online = await scene.play(path, 2);
  while (online.seatStates[online.match.turn].occupant.id === planner.id)
    online = await scene.play(path, online.match.moves.length + 1);
  const page = await planner.open(path);
  expect(page.button("Plan shots") === undefined).toBe(variant === "salvo");
  if (variant !== "salvo")
    await planner.press("Plan shots", { cells: page.cells("enemy", "unknown").slice(-2).join(" ") });
  expect(planner.page.status).toBe(200);
  return path;
}

async function after(moves: number, scene: Scene, path: string) {
  expect((await scene.play(path, moves)).match.phase).toBe("battle");
  return path;
}

/** Each leaves Bo in the middle of something, and gives its match. */
const SITUATIONS: Record<string, (scene: Scene, variant: string) => Promise<string>> = {
  "with a room open": async (scene, variant) => (await openRoom(scene, scene.bo, { variant })).path,
  "while placing": (scene, variant) => inRoom(scene, { variant }),
  "in battle": async (scene, variant) => after(3, scene, await inRoom(scene, { variant })),
  "with a plan made": (scene, variant) => planning(scene, variant, scene.bo),
  "with the other's plan made": (scene, variant) => planning(scene, variant, scene.ida),
  "having invited": (scene, variant) => invite(scene, scene.bo, scene.ida, { variant, clocks: "daily" }),
  "having been invited": (scene, variant) => invite(scene, scene.ida, scene.bo, { variant, clocks: "daily" }),
  "having offered a rematch": async (scene, variant) => {
    const path = await after(3, scene, await inRoom(scene, { variant, clocks: "daily" }));
    await leave(scene.bo, path);
    await post(scene.bo, `${path}/rematch`);
    return path;
  },
  "against our bot": async (scene, variant) =>
    after(3, scene, await post(scene.bo, "/bot", { variant, level: "admiral" })),
  "with their bot in battle": async (scene, variant) => {
    const { path, link } = await openRoom(scene, scene.ida, { variant });
    await (await scene.program(scene.bo)).call(`/rooms/${codeOf(link)}/join`, {});
    return after(3, scene, path);
  },
};

/** The same, for matches whose rules the player does not choose. */
const WITH_FIXED_RULES: Record<string, (scene: Scene) => Promise<string>> = {
  "waiting for a stranger": ({ bo }) => post(bo, "/quick"),
  "in a rated battle": async (scene) => after(3, scene, await seatTogether(scene.ida, scene.bo)),
  "on the voyage": async (scene) => after(3, scene, await sail(scene.bo)),
};

const isStopped = (mishap: string) => mishap === "finds new matches stopped";
const mayPlay = (mishap: string) => mishap === "is blocked" || isStopped(mishap);

describe.each(Object.keys(MISHAPS))("a player %s", (mishap) => {
  const turn = Object.keys(MISHAPS).indexOf(mishap);

  test.each(inTurn(cross(Object.keys(SITUATIONS)), VARIANTS, turn))("%s, %s", async (situation, variant) => {
    const scene = await start();
    const { site, ida, bo } = scene;
    const path = await SITUATIONS[situation](scene, variant);
    await MISHAPS[mishap](scene);
    await site.clock.advance(2);
    const { match } = await site.stored(path);
    if (!mayPlay(mishap)) expect.soft(match.phase).toBe("over");
    else if (match.phase === "battle")
      expect((await scene.play(path, match.moves.length + 2)).match.phase).toBe("battle");
    await proofread(ida, [path, ...LISTS]);
    await proofread(bo, mishap.includes("delete") ? ["/", path] : [path, profileOf(ida), ...LISTS]);
    await pressOffers(ida, [path, "/", "/friends"], isStopped(mishap) ? [503] : []);
    await scene.abandon(path);
    await scene.lookBack(path, [ida]);
  });

  test.each(Object.keys(WITH_FIXED_RULES))("%s", async (situation) => {
    const scene = await start();
    const { site, ida, bo } = scene;
    const path = await WITH_FIXED_RULES[situation](scene);
    const { phase } = (await site.stored(path)).match;
    await MISHAPS[mishap](scene);
    await site.clock.advance(2);
    expect((await site.stored(path)).match.phase).toBe(mayPlay(mishap) ? phase : "over");
    if (mayPlay(mishap) && phase === "battle") expect((await scene.play(path)).match.result.reason).toBe("sunk");
    await proofread(bo, ["/", "/voyage", "/medals", "/leaderboard", path]);
    await scene.lookBack(path, [ida]);
  });

  test("with a challenge sent and another half hunted", async () => {
    const scene = await start();
    const { ida, bo } = scene;
    const [fromBo, fromIda] = [await sendChallenge(bo), await sendChallenge(ida)];
    const [early, late] = [shipCells().slice(0, 3), shipCells().slice(3)];
    await fireAll(ida, `${fromBo}/shots`, early);
    await fireAll(bo, `${fromIda}/shots`, early);
    await MISHAPS[mishap](scene);
    await fireAll(ida, `${fromBo}/shots`, late);
    if (mayPlay(mishap)) await fireAll(bo, `${fromIda}/shots`, late);
    if (mishap === "is suspended") expect((await bo.post(`${fromIda}/shots`, { cell: late[0] })).status).toBe(403);
    for (const reader of [ida, bo]) await proofread(reader, [fromBo, fromIda, "/challenges", "/daily"]);
    if (mishap.includes("delete"))
      for (const path of [fromBo, fromIda]) expect((await ida.open(path)).html).not.toContain(bo.name);
  });

  test.each(inTurn(cross(FORMAT_IDS, ["playing in", "hosting and playing in"]), VARIANTS, turn))(
    "%s: %s, %s",
    async (format, role, variant) => {
      const scene = await start();
      const { site, ida, bo } = scene;
      const cy = await scene.person("Κυ");
      const host = role === "playing in" ? ida : bo;
      const { current, finish, pages } = await startTournament(scene, host, [ida, bo, cy], { variant, format });
      const path = await after(3, scene, await current(bo));
      await MISHAPS[mishap](scene);
      await site.clock.advance(2);
      expect((await site.stored(path)).match.phase).toBe(mayPlay(mishap) ? "battle" : "over");
      for (const reader of [ida, bo]) await proofread(reader, pages);
      if (isStopped(mishap)) {
        await scene.play(path);
        await site.clock.advance(6);
        await proofread(bo, pages);
        await post(await operator(site), "/admin/site/draining");
      }
      await finish(mayPlay(mishap) ? [ida, bo, cy] : [ida, cy]);
      await proofread(ida, pages);
      await scene.lookBack(path, [ida]);
    },
  );
});
