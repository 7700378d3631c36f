import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../scripts/bundle.ts";
import { codeOf, newBot } from "../../support/api.ts";
import { useDatabase } from "../../support/databases.ts";
import { leave } from "../../support/rated.ts";
import { openRoom } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";
import { gather } from "../../support/tournaments.ts";

const empty = useDatabase();

describe.each([
  ["python3", "bot.py"],
  ["node", "bot.mjs"],
])("the starter for %s", (runner, file) => {
  function start(site: Site, ...args: string[]) {
    const running = promisify(execFile)(runner, [join(ROOT, "starters", file), site.url, ...args]);
    onTestFinished(() => void running.child.kill());
    return running;
  }

  test("prints a refusal and nothing else", async () => {
    const failure = await start(await startSite(await empty()), "wrong").catch((error) => error);
    expect([failure.code, JSON.parse(failure.stderr).error]).toEqual([1, "bad-token"]);
  });

  test("plays in a person's room", async () => {
    const site = await startSite(await empty());
    const { host, link, path } = await openRoom(site);
    const running = start(site, (await newBot(site)).token, "room", codeOf(link));
    await expect.poll(async () => (await site.stored(path)).match.ready[1]).toBe(true);
    await host.open(path);
    if ((await host.press("Ready")).turn === "you") await host.press("J1");
    await expect.poll(async () => (await site.stored(path)).match.moves.at(-1)?.seat).toBe(1);
    await leave(host, path);
    expect((await running).stdout).toBe(`Watch at ${site.url}${path}\nResult: won\n`);
  });

  test("enters a tournament, plays its match, and stops at its end", async () => {
    const site = await startSite(await empty());
    const { host, path } = await gather(site, [], { allowsBots: "on", format: "knockout" });
    const [own, rival] = [await newBot(site), await newBot(site, "Rival")];
    await rival.call(`/tournaments/${codeOf(path)}/join`, {});
    const running = start(site, own.token, "tournament", codeOf(path));
    await expect.poll(async () => (await host.open(path)).html).toContain("Randy");
    await host.post(`${path}/start`);
    while (running.child.exitCode === null) {
      const [view] = (await rival.call("/matches")).body;
      if (view?.yourTurn && view.move > 0) await rival.call(`/matches/${view.id}/leave`, {});
      else if (view?.yourTurn) await rival.call(`/matches/${view.id}/shots`, { cells: ["A1"] });
      await site.clock.advance(0.25);
      await pause(10);
    }
    expect((await running).stdout).toMatch(/^Watch at http.*\nResult: won\n$/);
  });

  test("makes five runs that count on the range", async () => {
    const site = await startSite(await empty());
    const { runs } = site.services();
    const { start: open } = runs;
    const choices = [];
    // A whole run takes seconds, and `practice` plays one elsewhere, so each is shown as over at once.
    runs.start = async (botId, choice) => {
      choices.push(choice);
      return { ...(await open(botId, choice)), unfinished: [], mean: 50 };
    };
    const { stdout } = await start(site, (await newBot(site)).token, "range");
    expect(stdout).toBe("Mean shots: 50\n".repeat(5));
    expect(choices).toEqual(Array(5).fill({ noTouch: false, practice: false }));
  });
});
