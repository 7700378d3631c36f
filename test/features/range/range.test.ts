import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { houseRun } from "../../../scripts/house-run.ts";
import measured from "../../../src/features/range/house-bots.json" with { type: "json" };
import { scoresOf } from "../../../src/features/range/run.ts";
import { scoreOf, spreadOf, sumsOf } from "../../../src/features/range/score.ts";
import { runFleets, runs } from "../../../src/features/range/tables.ts";
import { newBot } from "../../support/api.ts";
import { HOUR, wait } from "../../support/daily.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { shipCells } from "../../support/fleets.ts";
import { startSite } from "../../support/site.ts";

const tableOf = async (site, path = "/range") =>
  [...(await site.visitor().open(path)).document.querySelectorAll("#range tbody tr")].map((row) =>
    [...row.children].map((cell) => cell.textContent.replace(/\p{Cf}/gu, "").trim()).join(" "),
  );

/** Starts a run and reads its fleets from the database. Each call of `next` then hits every one. */
async function peeking(site, call, choice = {}) {
  let { body: run } = await call("/runs", choice);
  const [{ fleets }] = await site.db.select().from(runFleets).where(eq(runFleets.runId, run.id));
  const targets = fleets.split("\n").map((fleet) => shipCells(fleet));
  const order = () => ({ cells: run.unfinished.map((hunt) => targets[hunt][run.move]), move: run.move });
  const send = (body) => call(`/runs/${run.id}/shots`, body);
  const next = async () => (run = (await send(order())).body);
  const finish = async () => {
    while (run.unfinished.length > 0) await next();
    return run;
  };
  return { id: run.id, order, send, next, finish };
}

test("the score is the mean plus two standard errors", () => {
  const { mean, standardError, score } = scoreOf(sumsOf(spreadOf([...Array(100).fill(40), ...Array(100).fill(50)])));
  expect([mean, standardError, score]).toEqual([45, expect.closeTo(0.3544, 4), expect.closeTo(45.7089, 4)]);
});

test.each(measured)(
  "the table's figures for $level are from today's code (no touch: $noTouch)",
  ({ level, noTouch, totals, spread }) => {
    expect(scoresOf(houseRun(level, noTouch, 0)).reduce((sum, score) => sum + score)).toBe(totals[0]);
    expect(sumsOf(spread)).toMatchObject({ runs: 25, total: totals.reduce((sum, total) => sum + total) });
  },
);

onBothDatabases((empty) => {
  test("a move fires once, wholly or not at all, on any process, and tells only what it found", async () => {
    const site = await startSite(await empty());
    const [{ call }, other] = [await newBot(site), await newBot(site)];
    const run = await peeking(site, call, { noTouch: true });
    const first = run.order();
    const answers = await Promise.all([run.send(first), run.send(first)]);
    expect(answers[0].text).toBe(answers[1].text);
    expect(answers[0].text.match(/"[A-J]\d+"/g)).toHaveLength(200);
    await run.next();
    const { cells } = run.order();
    const refusals = [
      await run.send({ cells: cells.with(7, first.cells[7]), move: 1 }),
      await run.send({ cells: cells.slice(1), move: 1 }),
      await run.send({ cells, move: 5 }),
      await other.call(`/runs/${run.id}/shots`, { cells }),
    ];
    expect(refusals.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
      `422 In hunt 7: ${first.cells[7]} has already been fired at.`,
      "422 Send 200 cells, one for each unfinished hunt.",
      "409 The run is at move 1.",
      "404 This bot has no such run.",
    ]);
    await site.stop();
    await site.start();
    const { mean, outcomes } = await run.finish();
    expect([mean, outcomes[0].sunk.length, outcomes[0].clear.length > 0]).toEqual([17, 2, true]);
  });

  test("five runs earn a place, an abandoned run scores 100, and only the last 25 count", async () => {
    const site = await startSite(await empty());
    const { call, key } = await newBot(site);
    await (await peeking(site, call)).finish();
    await call("/runs", { practice: true });
    for (const _ of [1, 2, 3, 4]) await call("/runs", {});
    expect((await site.visitor().open(`/range/${key}`)).text(".standing")).toMatch(/58\.50 ± .*Runs2$/);
    expect(await tableOf(site)).toHaveLength(4);
    const late = await peeking(site, call);
    await wait(site, HOUR);
    expect((await late.send(late.order())).body.error).toBe("run-over");
    expect((await tableOf(site))[3]).toMatch(/^4 Bot · Randy 87\.95 86\.17 6$/);
    expect(await tableOf(site, "/range/no-touch")).toHaveLength(4);
    const replay = await site.visitor().open(`/range/${key}?shot=3`);
    expect(replay.document.querySelectorAll("main #hunt-step")[0].querySelectorAll("[data-mark]")).toHaveLength(3);

    for (let made = 0; made < 20; made++) await call("/runs", {});
    await wait(site, 2 * HOUR);
    expect((await tableOf(site))[4]).toBe("5 Bot · Randy 100.00 100.00 25");
    expect([await site.db.$count(runs), await site.db.$count(runFleets)]).toEqual([25, 0]);
  });
});
