import { expect, test } from "vitest";
import { useDatabase } from "../../support/databases.ts";
import { shipCells, WATER } from "../../support/fleets.ts";
import { hideForDay, nextNoon, sendChallenge } from "../../support/hunts.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

test("a hunt has a review once it is over, and until then its fleet stays hidden", async () => {
  const site = await startSite(await empty());
  const day = await nextNoon(site);
  await hideForDay(site, day);
  const challenge = await sendChallenge(site.visitor());
  for (const [path, shots, named] of [
    [`/daily/${day}`, "/daily/shots", day],
    [challenge, `${challenge}/shots`, undefined],
  ]) {
    const hunter = site.visitor();
    await hunter.post(shots, { cell: WATER[0] });
    for (const visitor of [hunter, site.visitor()]) {
      const early = await visitor.request(`${path}/review`);
      expect([early.status, early.headers.get("Location")]).toEqual([303, path]);
    }
    for (const cell of shipCells()) await hunter.post(shots, { cell, day: named });
    const page = await hunter.open(`${path}/review?shot=2`);
    expect([page.text("h1"), page.cells("enemy", "hit"), page.cells("own", "water")]).toEqual([
      "Shot 2 of 18",
      ["A1"],
      [],
    ]);
    expect(page.document.querySelectorAll(".side .heat b")).toHaveLength(100);
    expect(page.text("[data-aim]")).toBe((await hunter.open(path)).text("[data-figure=aim]"));
  }
});
