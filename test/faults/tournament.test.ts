import { setTimeout as pause } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { rowsOf } from "../../src/platform/db/backup/rows.ts";
import { hasPostgres, migratedPostgresUrl } from "../support/databases.ts";
import { rulesOf, SKIRMISH_FLEET, shipCells } from "../support/fleets.ts";
import { startProgram } from "../support/program.ts";
import { gather, standingsAt } from "../support/tournaments.ts";
import { attribute } from "./crowd/witness.ts";
import { expectNoErrors, lookInto } from "./processes.ts";

const NAMES = Array.from({ length: 40 }, (_, at) => `Pupil ${at}`);
const HULLS = shipCells(SKIRMISH_FLEET, rulesOf("skirmish"));
const HTMX = { "HX-Request": "true" };

/** This is several times as fast as a person plays. */
const PACE_MS = 600;

test.skipIf(!hasPostgres)(
  "40 players behind one address, with limits on, finish an arena through kill -9 on two processes",
  async () => {
    const env = { DATABASE_URL: await migratedPostgresUrl() };
    const [doomed, db] = await Promise.all([startProgram(env), lookInto(env.DATABASE_URL)]);
    const { host, path, players } = await gather(doomed, NAMES, { variant: "skirmish" });
    const statuses = new Set<number>();
    const shown = new Map<string, string>();
    const stopping = new AbortController();
    onTestFinished(() => stopping.abort());

    async function play(player, name) {
      const ask = async (asking) => {
        const page = await asking;
        statuses.add(page.status);
        return page.html;
      };
      let match: string | undefined;
      let html = "";
      async function step() {
        if (!match) {
          const state = await ask(player.request(`${path}/state`, { headers: HTMX }));
          match =
            attribute(state, "go") ??
            /\/m\/[\w-]+/.exec(attribute(state, "stage")?.replace(/.*free&quot;,&quot;/, "/m/"))?.[0];
          return !attribute(state, "url");
        }
        const [phase, turn] = [attribute(html, "phase"), attribute(html, "turn")];
        const cell = HULLS[Math.floor(Number(/name="turn" value="(\d+)"/.exec(html)?.[1]) / 2)];
        html = "";
        if (phase === "placing") await ask(player.post(`${match}/ready`, { layout: SKIRMISH_FLEET }, HTMX));
        if (phase === "battle" && turn === "you") await ask(player.post(`${match}/shots`, { cell }, HTMX));
        html = await ask(player.request(`${match}/state`, { headers: HTMX }));
        if (attribute(html, "phase") !== "over") return false;
        shown.set(`${match.slice(3)} ${name}`, attribute(html, "result"));
        [match, html] = [undefined, ""];
        return false;
      }
      // A request fails while no server is running, and the next step asks again.
      while (!stopping.signal.aborted && !(await step().catch(() => false))) await pause(PACE_MS);
    }

    await host.post(`${path}/start`);
    const playing = Promise.all(players.map((player, at) => play(player, NAMES[at])));
    const patiently = { timeout: 150_000, interval: 20 };
    await expect.poll(() => shown.size, patiently).toBeGreaterThan(4);
    await doomed.kill("SIGKILL");
    const heirs = await Promise.all([startProgram(env), startProgram(env)]);
    for (const [at, visitor] of [host, ...players].entries()) visitor.url = heirs[at % 2].url;
    const moves = () => db.$count(sql`moves`);
    await expect.poll(moves, patiently).toBeGreaterThan(20 * 23 + 100);
    await host.post(`${path}/end`, { confirmed: "1" });
    await playing;

    expect([...statuses].filter((status) => ![200, 204, 409].includes(status))).toEqual([]);
    const stored = await rowsOf(
      db,
      sql`select id, alias as name, case when winner = seat then 'won' when winner is not null then 'lost' else reason end as result
        from matches join seats on match_id = id`,
    );
    const decided = stored.filter(({ result }) => ["won", "lost"].includes(result));
    expect(decided.length).toBeGreaterThanOrEqual(40);
    expect(decided.map(({ id, name }) => shown.get(`${id} ${name}`))).toEqual(decided.map(({ result }) => result));
    const count = (name, result) => stored.filter((row) => row.name === name && row.result === result).length;
    expect((await standingsAt(host, path)).map((row) => row.split(" ").slice(1, 4).join(" ")).sort()).toEqual(
      NAMES.map((name) => `${name} ${2 * count(name, "won") + count(name, "hits")}`).sort(),
    );
    expectNoErrors(doomed, ...heirs);
  },
  360_000,
);
