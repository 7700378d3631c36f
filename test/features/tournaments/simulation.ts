import { expect } from "vitest";
import { cellName } from "../../../src/engine/board/cell.ts";
import { cellsOf } from "../../../src/engine/board/ship.ts";
import { pick, seeded } from "../../../src/engine/random.ts";
import { players } from "../../../src/features/accounts/tables.ts";
import { matches as matchRows } from "../../../src/features/matches/store/tables.ts";
import type { Site } from "../../support/site.ts";
import { gather } from "../../support/tournaments.ts";

export interface Trial {
  format: "arena" | "knockout";
  size: number;
  seed: number;
}

const ARENA_SECONDS = 240;
const GIVE_UP_SECONDS = 3600;
const MOVES_A_SECOND = 3;

/** One in four is unreliable. A `dropper` closes the page, a `quitter` presses Leave, and an `idler` never fires. */
const HABITS = ["steady", "steady", "dropper", "steady", "latecomer", "steady", "idler", "steady", "quitter", "steady"];

/** Plays a whole tournament a second at a time, and checks its rules on the way. Fair duels are short and often drawn. */
export async function simulate(site: Site, { format, size, seed }: Trial) {
  const random = seeded(seed);
  const { tournaments, matches } = site.services();
  const { host, path } = await gather(site, [], { format, variant: "fair-duel", minutes: `${ARENA_SECONDS / 60}` });
  const code = path.slice(3);
  const crowd = Array.from({ length: size }, (_, at) => {
    const habit = HABITS[(at + seed) % HABITS.length];
    const joinsAt = habit === "latecomer" && format === "arena" && at > 1 ? Math.ceil(random() * 120) : 0;
    return { id: `sailor-${at}`, name: `Sailor ${at}`, equippedIds: {}, habit, joinsAt, goesAt: random() * 100 };
  });
  await site.db.insert(players).values(crowd.map(({ id, name }) => ({ id, name, createdAt: site.clock.now() })));
  const byId = new Map(crowd.map((sailor) => [sailor.id, sailor]));

  async function joinAt(second: number) {
    for (const player of crowd.filter(({ joinsAt }) => joinsAt === second)) {
      const command = { type: "join", name: `${player.name}!`, spareNames: [] };
      expect(await tournaments.change(code, { player, command })).toBeUndefined();
    }
  }

  async function playOn(id: string, second: number) {
    let online = await matches.loadAtLeast(id, 0);
    const sailors = idsIn(online).map((each) => byId.get(each));
    const isThere = ({ habit, goesAt }) => habit !== "dropper" || second < goesAt;
    for (const seat of [0, 1]) {
      if (isThere(sailors[seat]) && (online.startedAt === null || second % 5 === 0))
        matches.presence.visit(online, seat);
    }
    for (let move = 0; move < MOVES_A_SECOND && online.match.phase === "battle"; move++) {
      const sailor = sailors[online.match.turn];
      if (!isThere(sailor) || sailor.habit === "idler") return;
      const quits = sailor.habit === "quitter" && random() < 0.1;
      const command = quits ? { type: "leave" } : { type: "fire", cell: aim(online.match, random) };
      online = (await matches.play(id, { ...command, playerId: sailor.id })).after;
    }
  }

  await joinAt(0);
  await host.post(`${path}/start`);
  const waits = watchWaits(format);
  for (let second = 1; second < GIVE_UP_SECONDS; second++) {
    await joinAt(second);
    const view = await tournaments.view(code, undefined);
    if (view.phase === "over") {
      const rows = await site.db.select({ id: matchRows.id }).from(matchRows).orderBy(matchRows.createdAt);
      const played = [];
      for (const { id } of rows) played.push(await matches.load(id));
      expectNobodyInTwo(played);
      (format === "arena" ? expectArenaRecount : expectKnockoutRecount)(view.rows, played, byId);
      return { matches: played.length, seconds: second, longestWait: waits.longest() };
    }
    waits.see(view, await Promise.all(view.matchIds.map((id) => matches.loadAtLeast(id, 0))));
    await Promise.all(view.matchIds.map((id) => playOn(id, second)));
    await site.clock.advance(1);
  }
  throw new Error("The tournament never ended");
}

const idsIn = (online) => online.seatStates.map(({ occupant }) => occupant.id);

function aim({ seas, turn, moves }, random) {
  const fired = moves.filter(({ seat }) => seat === turn).flatMap(({ shots }) => shots.map(({ cell }) => cell));
  const hulls = seas[1 - turn].fleet.flatMap((ship) => cellsOf(ship, 10));
  const cells = random() < 0.9 ? hulls : [...Array(100).keys()];
  return cellName(
    pick(
      cells.filter((cell) => !fired.includes(cell)),
      random,
    ),
    10,
  );
}

/** Times each wait for a match, and asserts that two who could meet never both wait more than five seconds. */
function watchWaits(format: string) {
  const waited = new Map<string, number>();
  const lastOpponents = new Map<string, string>();
  let longest = 0;
  const nameOf = ({ identity }) => identity.name;
  const isOverdue = (name: string) => waited.get(name) > 5;
  return {
    longest: () => longest,
    see({ rows, rounds }, running) {
      for (const { seatStates } of running) {
        const [one, other] = seatStates.map(({ occupant }) => occupant.name);
        lastOpponents.set(one, other).set(other, one);
      }
      for (const row of rows) {
        waited.set(nameOf(row), row.state === "free" && !row.matchId ? (waited.get(nameOf(row)) ?? 0) + 1 : 0);
      }
      longest = Math.max(longest, ...waited.values());
      const overdue = [...waited.keys()].filter(isOverdue);
      const couldMeet =
        format === "arena"
          ? overdue.flatMap((one) =>
              overdue
                .filter((other) => one < other && lastOpponents.get(one) !== other && lastOpponents.get(other) !== one)
                .map((other) => [one, other]),
            )
          : rounds
              .flat()
              .filter(({ sides, winner }) => winner === null && sides.every((side) => side?.identity))
              .map(({ sides }) => sides.map(nameOf));
      expect(couldMeet.filter((pair) => pair.every(isOverdue))).toEqual([]);
    },
  };
}

function expectNobodyInTwo(played) {
  const freeAt = new Map<string, number>();
  for (const online of played) {
    expect(online.endedAt).not.toBeNull();
    for (const id of idsIn(online)) {
      expect(online.createdAt).toBeGreaterThanOrEqual(freeAt.get(id) ?? 0);
      freeAt.set(id, online.endedAt);
    }
  }
}

/** Counts from the stored matches alone, with none of the tournament's code. */
function expectArenaRecount(rows, played, byId) {
  const points = new Map([...byId.keys()].map((id) => [id, 0]));
  const opponents = new Map([...byId.keys()].map((id) => [id, []]));
  const forfeits = new Set();
  for (const online of played) {
    const { result, moves } = online.match;
    if (["cancelled", "abandoned"].includes(result.reason)) continue;
    const ids = idsIn(online);
    const award = (seat, more) => points.set(ids[seat], points.get(ids[seat]) + more);
    for (const seat of [0, 1]) opponents.get(ids[seat]).push(ids[1 - seat]);
    const forfeit = `${ids[result.winner]} over ${ids[1 - result.winner]}`;
    if (result.winner === null) for (const seat of [0, 1]) award(seat, 1);
    else if (!["left", "absent"].includes(result.reason)) award(result.winner, 2);
    else if (!forfeits.has(forfeit)) {
      forfeits.add(forfeit);
      const fired = moves.filter(({ seat, author }) => seat === result.winner && author === "player");
      award(result.winner, fired.length < 5 ? 1 : 2);
    }
  }
  const scores = [...byId.values()].map(({ id, name }) => ({
    name: `${name}!`,
    score: [points.get(id), opponents.get(id).reduce((sum, other) => sum + points.get(other), 0)],
  }));
  const beats = ([points, ties], [otherPoints, otherTies]) => (points - otherPoints || ties - otherTies) > 0;
  const recount = scores.map(({ name, score }) => {
    return `${name} ${score} place ${1 + scores.filter((other) => beats(other.score, score)).length}`;
  });
  expect(rows.map(({ identity, score, place }) => `${identity.name} ${score} place ${place}`).sort()).toEqual(
    recount.sort(),
  );
}

function expectKnockoutRecount(rows, played, byId) {
  const order = [...byId.keys()];
  const placeOf = (id) => rows.find(({ identity }) => identity.name === `${byId.get(id).name}!`).place;
  const out = new Set<string>();
  for (const online of played) {
    const { reason, winner } = online.match.result;
    const ids = idsIn(online);
    expect(ids.filter((id) => out.has(id))).toEqual([]);
    if (winner === null && reason !== "abandoned") continue;
    const through = winner ?? (order.indexOf(ids[0]) < order.indexOf(ids[1]) ? 0 : 1);
    out.add(ids[1 - through]);
    expect(placeOf(ids[through])).toBeLessThan(placeOf(ids[1 - through]));
  }
  expect(out.size).toBe(order.length - 1);
  // The places run 1, 2, 3, 3, 5, 5, 5, 5, 9 and so on.
  const places = order.map((_, at) => (at === 0 ? 1 : 1 + 2 ** Math.floor(Math.log2(at))));
  expect(rows.map(({ place }) => place)).toEqual(places);
}
