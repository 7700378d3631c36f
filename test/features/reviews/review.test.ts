import { describe, expect, test } from "vitest";
import { reviewOf } from "../../../src/analysis/review.ts";
import { chanceOfWinning } from "../../../src/analysis/winning.ts";
import { blankChart } from "../../../src/engine/board/chart.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { createQueue } from "../../../src/features/reviews/queue.ts";
import { reviews } from "../../../src/features/reviews/tables.ts";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { NO_TOUCH } from "../../support/fleets.ts";
import { battle, volley } from "../../support/scenes.ts";
import { type Site, startSite } from "../../support/site.ts";

/** `first` sinks a ship in two shots, and `second` hits one, fires diagonally to the hit, and leaves. */
async function shortMatch(site: Site) {
  const scene = await battle(site);
  await volley(scene, ["J9", "J10"], ["D7", "E8"]);
  await scene.second.post(`${scene.path}/leave`, { confirmed: "1" });
  return scene;
}

onBothDatabases((empty) => {
  test("a review is in the server's HTML, is computed once, and keeps each side's aim", async () => {
    const database = await empty();
    const site = await startSite(database);
    const { first, second, path } = await shortMatch(site);
    const [page, lucky, watched] = await Promise.all(
      [second, first, site.visitor()].map((viewer) => viewer.open(`${path}/review?shot=4`)),
    );
    const { match } = await site.stored(path);
    const review = reviewOf(viewFor(match, "spectator"));
    const { aim } = review.sides[review.shots[1].seat];
    expect(page.text("[data-aim]")).toBe(`${Math.round(100 * aim)}%`);
    expect(page.text(".sides h2")).toBe("They aimed better; luck was even.");
    expect(lucky.text(".sides h2")).toBe("You aimed better; luck was even.");
    expect(watched.text(".sides h2")).toMatch(/^\w+ \w+ aimed better; luck was even\.$/);
    expect(page.text("#shot-grade [data-grade]")).toBe("Wasted");
    expect(page.text("#shot-grade")).toContain("diagonal to the hit at D7");
    expect(page.attribute(".lessons li:first-child a", "href")).toBe(`${path}/review?shot=4`);
    expect(page.attribute("#graph polyline", "points").split(" ")).toHaveLength(10);
    expect(page.cells("enemy", "hit")).toEqual(["D7"]);
    expect(page.document.querySelectorAll(".side .heat b")).toHaveLength(100);
    expect(page.attribute("[data-go=previous]", "value")).toBe("3");

    const [row, ...others] = await site.db.select().from(reviews);
    expect([row.review, others]).toEqual([review, []]);
    expect(row.firstAim).toBeCloseTo(review.sides[0].aim);
    expect(row.secondAim).toBeCloseTo(review.sides[1].aim);

    // With no worker to compute it, the same page can only have come from what was kept.
    const idle = await startSite(database, { clock: site.clock, workerPath: "/nowhere/worker.js" });
    second.url = idle.url;
    expect((await second.open(`${path}/review?shot=4`)).html.replaceAll(idle.url, site.url)).toBe(page.html);
  });
});

describe("on one database", () => {
  const empty = useDatabase();

  test("a running match has no review and no coach, for anyone", async () => {
    const site = await startSite(await empty());
    const scene = await battle(site);
    await volley(scene, ["A1"], ["B9"]);
    for (const viewer of [scene.first, scene.second, site.visitor()]) {
      for (const query of ["", "?shot=1", "?test=0", "?test=1"]) {
        const page = await viewer.request(`${scene.path}/review${query}`);
        expect([page.status, page.text("h1")]).toEqual([409, "This match isn’t over yet"]);
        expect(page.html).not.toMatch(/data-cell|class="(hull|heat)|%</);
      }
    }
    expect(await site.db.$count(reviews)).toBe(0);
    expect((await site.visitor().request("/m/nothing/review")).status).toBe(404);
  });

  test("the coach tests a fleet with scripts off, and a dead worker gets a page that says to try again", async () => {
    const database = await empty();
    const broken = await startSite(database, { workerPath: "/nowhere/worker.js", expectErrors: true });
    const { first, path } = await shortMatch(broken);
    const busy = await first.open(`${path}/review`);
    expect([busy.status, busy.text("h1")]).toEqual([503, "The analysts are busy"]);

    first.url = (await startSite(database, { clock: broken.clock })).url;
    const seat = (await first.open(`${path}/review`)).button("Test this fleet").getAttribute("value");
    const page = await first.open(`${path}/review?test=${seat}`);
    expect(page.text(`#fleet-${seat} .fleet-test`)).toMatch(
      /^It lasts \d+ shotsThat is .* a random fleet, .* falls first/,
    );
  });

  test("of a watched match's waiting standings, only the latest is computed", async () => {
    const site = await startSite(await empty());
    const blank = blankChart(NO_TOUCH);
    const standings = ([0, 0, 1] as const).map((turn) => ({ rules: NO_TOUCH, charts: [blank, blank] as const, turn }));
    const answers = await Promise.all(standings.map((each) => site.services().reviews.chanceOfWinning("id", each)));
    expect(answers).toEqual([chanceOfWinning(standings[0]), undefined, chanceOfWinning(standings[2])]);
  });
});

test("the queue runs one task at a time, turns away what does not fit, and outlives a failure", async () => {
  const queue = createQueue(2);
  const started: string[] = [];
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const answers = ["a", "fails", "c", "d"].map((key) =>
    queue
      .run(key, async () => {
        started.push(key);
        await held;
        if (key === "fails") throw new Error(key);
        return key;
      })
      .catch(() => "failed"),
  );
  expect([await answers[3], started]).toEqual([undefined, ["a"]]);
  release();
  expect(await Promise.all(answers)).toEqual(["a", "failed", "c", undefined]);
});
