import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { findPostgres } from "../../scripts/tools.ts";
import { openPostgres } from "../../src/platform/db/database.ts";
import { isUnreachable } from "../../src/platform/db/unreachable.ts";
import { startCluster } from "../support/cluster.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../support/databases.ts";
import { newFolder } from "../support/program.ts";
import { battle } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";
import {
  crowdOn,
  expectTimeGivenBack,
  idleBattle,
  listeners,
  logOf,
  lookInto,
  outlastTheClock,
  startPair,
} from "./processes.ts";

/** A proxy for Postgres that can go silent without closing its connections, as when a cable is pulled. */
async function startLink(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  let held: (() => void)[] | undefined;
  const forward = (from: Socket, to: Socket) =>
    from
      .on("data", (chunk) => (held ? held.push(() => to.write(chunk)) : to.write(chunk)))
      .on("error", () => {})
      .on("close", () => to.destroy());
  const open: Socket[] = [];
  const server = createServer({ noDelay: true }, (near) => {
    open.push(near);
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    waiting: () => held?.length ?? 0,
    silence() {
      held = [];
    },
    /** The connections made so far stay silent for good, as when another machine takes over the address. */
    strand() {
      for (const near of open.splice(0)) near.removeAllListeners("data");
    },
    mend() {
      const writes = held ?? [];
      held = undefined;
      for (const write of writes) write();
    },
  };
}

async function siteOverLink() {
  const link = await startLink(await newPostgresUrl());
  const database = await openPostgres(link.url, MIGRATIONS);
  onTestFinished(database.close);
  const site = await startSite(database, { expectErrors: true });
  onTestFinished(link.mend);
  return { link, site };
}

describe.skipIf(!hasPostgres)("Postgres", () => {
  test("crashes under fire and is later restarted: pages say so, no clock runs, and nothing is lost", async () => {
    const cluster = await startCluster(findPostgres());
    onTestFinished(cluster.remove);
    const [{ patient, hasty }, db] = await Promise.all([startPair(cluster.url), lookInto(cluster.url)]);
    const [{ crowd }, idle] = await Promise.all([crowdOn(patient, hasty), idleBattle(hasty, db)]);
    const spectator = await patient.visitor().listen(idle);
    const statuses = (path: string) =>
      Promise.all([patient, hasty].map(async (each) => (await each.visitor().request(path)).status));

    await cluster.stop("immediate");
    const from = Date.now();
    const [page, health] = await Promise.all([
      patient.visitor().request(idle),
      statuses("/healthz"),
      outlastTheClock(),
    ]);
    const [to, heard] = [Date.now(), spectator.updates.length];
    await cluster.start();
    expect([page.status, page.text("h1"), page.headers.get("Retry-After")]).toEqual([503, "Fog in the harbour", "5"]);
    expect(health).toEqual([503, 503]);
    await crowd.playsOn();
    await expectTimeGivenBack(db, idle, { from, to }, [patient, hasty]);
    await expect.poll(() => spectator.updates.length).toBeGreaterThan(heard);

    await cluster.stop("fast");
    await cluster.start();
    await crowd.playsOn();
    await crowd.stop();
    await expect.poll(() => listeners(db)).toHaveLength(2);
    expect([await statuses("/healthz"), spectator.closed]).toEqual([[200, 200], false]);
    expect((await crowd.audit(db, idle)).shots).toBeGreaterThanOrEqual(36);
    expect(crowd.oddStatuses()).toEqual([503]);
    expect(logOf(patient, hasty).filter(({ msg }) => /clock failed/.test(msg))).toEqual([]);
    expect(patient.output.stderr + hasty.output.stderr).toBe("");
  });

  test("goes silent and closes nothing: pages say so instead of hanging, and no clock runs", async () => {
    const { link, site } = await siteOverLink();
    const { first, path } = await battle(site);
    await site.clock.advance(10);

    link.silence();
    expect((await first.request("/healthz")).status).toBe(503);
    site.clock.skip(200);
    const page = await first.request(path);
    expect([page.status, page.text("h1")]).toEqual([503, "Fog in the harbour"]);
    link.mend();
    await expect.poll(async () => (await first.open(path)).status).toBe(200);
    expect([first.page.turn, first.page.secondsLeft]).toEqual(["you", 20]);
  });

  test("is replaced at its address: a query on a dead connection is given up, and a new one is made", async () => {
    const link = await startLink(await newPostgresUrl());
    const { db, close } = await openPostgres(`${link.url}?cancel_timeout=0.1`, MIGRATIONS, 0.3);
    onTestFinished(close);
    const ask = () =>
      db.execute(sql`select 1`).then(
        () => "answered",
        (error) => (isUnreachable(error) ? "out of reach" : error),
      );
    await expect.poll(ask).toBe("answered");
    link.strand();
    expect(await ask()).toBe("out of reach");
    await expect.poll(ask).toBe("answered");
  });

  test("whose socket file has gone is out of reach, which a missing file of any other kind is not", async () => {
    const folder = newFolder();
    const client = postgres({ host: folder, max: 1 });
    onTestFinished(() => client.end());
    const errors = await Promise.all(
      [client`select 1`, readFile(`${folder}/none`)].map((task) => task.catch((error) => error)),
    );
    expect(errors.map((error) => [error.code, isUnreachable(error)])).toEqual([
      ["ENOENT", true],
      ["ENOENT", false],
    ]);
  });

  test("goes silent while a clock is being read, and that match loses no time either", async () => {
    const { link, site } = await siteOverLink();
    const { first, path } = await battle(site);
    await site.clock.advance(10);
    await site.stored(path);

    link.silence();
    const ticking = site.services().matches.play(path.slice(3), { type: "tick" });
    await expect.poll(link.waiting).toBeGreaterThan(0);
    site.clock.skip(200);
    link.mend();
    await ticking;
    const page = await first.reload();
    expect([page.phase, page.turn, page.secondsLeft]).toEqual(["battle", "you", 20]);
  });
});
