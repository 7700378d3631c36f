import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { PAGE_ROWS } from "../../../src/platform/db/paging.ts";
import { jsonPieces } from "../../../src/platform/json-pieces.ts";
import { createFairQueue } from "../../../src/platform/rate-limit/fair-queue.ts";
import { DRAWING_COSTS, RATES } from "../../../src/web/http/limits/figures.ts";
import { createRenderCache } from "../../../src/web/http/render-cache.ts";
import { storeFinished } from "../../bench/load/finished.ts";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { finishedMatch } from "../../support/finished.ts";
import { battle } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

test("pages and pictures wait in the queue, and shots and a match's news go past it", async () => {
  const site = await startSite(await empty());
  const { first, path } = await battle(site);
  const waiting: (() => void)[] = [];
  vi.spyOn(site.services().pages, "run").mockImplementation(
    (_, task) => new Promise((resolve) => waiting.push(() => resolve(task()))),
  );
  const pages = ["/", "/guide", "/leaderboard", path, `${path}/preview.png`].map((page) => first.request(page));
  await expect.poll(() => waiting.length).toBe(pages.length);
  expect((await first.post(`${path}/shots`, { cell: "E5" })).status).toBe(303);
  expect((await first.request(`${path}/state`)).turn).toBe("them");
  await (await first.listen(path)).next();
  for (const start of waiting) start();
  for (const page of await Promise.all(pages)) expect(page.status).toBe(200);
});

test("owners take turns in the queue, and a task that fails stops nothing", async () => {
  const queue = createFairQueue();
  const done: string[] = [];
  const run = (owner: string) => queue.run([owner, ""], async () => void done.push(owner));
  const failed = expect(queue.run(["c", ""], () => Promise.reject(new Error("No")))).rejects.toThrow("No");
  await Promise.all([failed, run("a"), run("a"), run("a"), run("b"), run("b")]);
  expect(done.join("")).toBe("ababa");
});

test("a client that varies its cookie gets no more turns, and its own visitors alternate", async () => {
  const queue = createFairQueue();
  const done: string[] = [];
  const owners = ["a1", "a1", "a2", "a3", "b1", "b1"];
  await Promise.all(owners.map((owner) => queue.run([owner[0], owner[1]], async () => void done.push(owner))));
  expect(done).toEqual(["a1", "b1", "a2", "b1", "a3", "a1"]);
});

test("a task that waits long lets others by, and then waits for a new turn", async () => {
  const queue = createFairQueue();
  const done: string[] = [];
  let answer: () => void;
  const slow = queue.run(["a", ""], async (rejoin) => {
    await new Promise<void>((resolve) => {
      answer = resolve;
    });
    await rejoin();
    done.push("slow");
  });
  await queue.run(["b", ""], async () => {
    answer();
    await new Promise(setImmediate);
    done.push("quick");
  });
  await slow;
  expect(done).toEqual(["quick", "slow"]);
});

test("only drawing is charged: with the limit used up, what was drawn before is still served", async () => {
  const site = await startSite(await empty());
  const { first, path } = await finishedMatch(site);
  const pages = [`${path}/replay`, `${path}/review`, `${path}/preview.png`];
  for (const page of pages) await first.request(page);
  const context = {
    var: { player: (await site.stored(path)).seatStates[0].occupant },
    env: { incoming: { socket: {} } },
  };
  const useUp = (occupant) => {
    const c = { ...context, var: { player: occupant } };
    for (let used = 0; used <= RATES.drawings.player.uses; used += DRAWING_COSTS.picture)
      site.services().rates.charge(c, "drawings", DRAWING_COSTS.picture);
  };
  for (const { occupant } of (await site.stored(path)).seatStates) expect(() => useUp(occupant)).toThrow("too-many");

  for (const page of pages) expect((await first.request(`${page}?shot=33`)).status).toBe(200);
  const refused = await first.request(`${path}/preview.png?shot=5`);
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "1"]);
});

test("a kept replay or review is never another viewer's, language's or name's", async () => {
  const database = await empty();
  const site = await startSite(database);
  const { first, second, path } = await finishedMatch(site);
  const frames = async (visitor, page, language = "en") =>
    /<template>.*<\/template>/s.exec(
      (await visitor.request(`${path}/${page}`, { headers: { "Accept-Language": language } })).html,
    )?.[0];
  for (const page of ["replay", "review"]) {
    const seen = [await frames(first, page), await frames(second, page), await frames(site.visitor(), page)];
    expect(new Set([...seen, await frames(first, page, "de")]).size).toBe(4);
    expect(await frames(first, `${page}?shot=7`)).toBe(seen[0]);
    await second.post("/account/name", { name: `Nemo ${page}` });
    expect(await frames(site.visitor(), page)).toContain(`Nemo ${page}`);
  }
});

test("the cache lets go of the least used drawing when it is full", async () => {
  const drawn: string[] = [];
  const cache = createRenderCache(() => {}, 2500);
  for (const key of "abacab") await cache.keep(undefined, "replay", [key], () => `${drawn.push(key)}`.repeat(1000));
  expect(drawn.join("")).toBe("abcb");
});

test("the pieces of a download join up to plain JSON", async () => {
  async function* listOf(...items: unknown[]) {
    yield* items;
  }
  const items = [{ text: 'a\n"b"', list: [1, { deep: null }] }, 2];
  const value = (list) => ({ skipped: undefined, inner: { one: 1, items: list(...items) }, none: list(), plain: [3] });
  let text = "";
  for await (const piece of jsonPieces(value((...given) => listOf(undefined, ...given)))) text += piece;
  expect(text).toBe(JSON.stringify(value(Array.of), null, 2));
});

test("downloads are limited", async () => {
  const site = await startSite(await empty());
  const player = site.visitor();
  await player.post("/account/name", { name: "Nemo" });
  for (let used = 0; used < RATES.downloads.player.uses; used++)
    expect((await player.request("/account/data")).status).toBe(200);
  expect((await player.request("/account/data")).status).toBe(429);
});

onBothDatabases((emptied) => {
  test("a download that spans pages has every row once, oldest first", async () => {
    const site = await startSite(await emptied());
    const count = PAGE_ROWS + 5;
    await storeFinished(site.db, { count, shots: 2, players: 2 }, false);
    const visitor = site.visitor();
    await visitor.post("/account/name", { name: "Nemo" });
    const own = sql`(select id from players where name = 'Nemo')`;
    await site.db.execute(sql`update seats set player_id = ${own} where seat = 0`);
    await site.db.execute(sql`insert into remarks (match_id, player_id, phrase, number, said_at, rested_at)
      select id, ${own}, 'hello', 1, '2026-01-01', now() from matches`);
    await site.db.execute(sql`insert into hidden_fleets (id, sender_id, rules, fleet, hidden_at)
      select id, ${own}, rules, fleets ->> 0, '2026-01-01' from matches`);
    await site.db.execute(sql`insert into hunts (fleet_id, player_id, cells, counts, over, started_at, last_shot_at)
      select id, ${own}, array[1], true, false, '2026-01-01', now() from matches`);

    const data = JSON.parse((await visitor.request("/account/data")).html);
    for (const list of [data.matches, data.tableTalk.said, data.hunts, data.challenges]) {
      expect([list.length, new Set(list.map((row) => row.id ?? row.match ?? row.challenge)).size]).toEqual([
        count,
        count,
      ]);
    }
    const times = data.matches.map(({ createdAt }) => createdAt);
    expect(times).toEqual(times.toSorted());
  });
});
