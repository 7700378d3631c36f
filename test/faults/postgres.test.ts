import { describe, expect, onTestFinished, test } from "vitest";
import { findPostgres } from "../../scripts/tools.ts";
import { openPostgres } from "../../src/platform/database.ts";
import { startCluster } from "../support/cluster.ts";
import { hasPostgres, MIGRATIONS, newPostgresUrl } from "../support/databases.ts";
import { shipCells, WATER } from "../support/fleets.ts";
import { startProgram } from "../support/program.ts";
import { atHome, battle, beginBattle, fire } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

describe.skipIf(!hasPostgres)("on one Postgres", () => {
  test("two processes start and migrate together, and play one match", async () => {
    const DATABASE_URL = await newPostgresUrl();
    const programs = await Promise.all([startProgram({ DATABASE_URL }), startProgram({ DATABASE_URL })]);
    const [one, other] = await Promise.all(programs.map(atHome));
    await Promise.all([one.press("Quick match"), other.press("Quick match")]);
    expect(other.page.path).toBe(one.page.path);

    const { first, second } = await beginBattle(one, other);
    const [firstHears, secondHears] = [await first.listen(), await second.listen()];
    for (const [index, cell] of shipCells().entries()) {
      if (index > 0) {
        await fire(second, WATER[index]);
        await firstHears.next(`missed at ${WATER[index]}.`);
      }
      // No routing is sticky: the next request may go to either.
      first.url = programs[index % 2].url;
      await fire(first, cell);
      await secondHears.next(`id="own-${cell}"`);
    }
    expect(secondHears.updates.at(-1)).toContain('data-result="lost"');
    await first.press("Rematch");
    await secondHears.next("wants a rematch");
    expect(programs.map((program) => program.output.stdout + program.output.stderr).join()).not.toMatch(
      /"level":[45]0/,
    );
  });

  test("while the database is away pages say so, and no clock runs", async () => {
    const cluster = await startCluster(findPostgres());
    const database = await openPostgres(cluster.url, MIGRATIONS);
    onTestFinished(() => database.close().finally(cluster.remove));
    const site = await startSite(database, { expectErrors: true });
    const { first } = await battle(site);
    await site.clock.advance(10);

    await cluster.stop();
    site.clock.skip(200);
    const page = await first.request(first.page.path);
    expect([page.status, page.text("h1")]).toEqual([503, "Fog in the harbour"]);
    await cluster.start();
    await expect.poll(async () => (await first.reload()).status).toBe(200);
    expect(first.page).toMatchObject({ turn: "you", secondsLeft: 20 });
  });
});
