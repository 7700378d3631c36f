import { expect, test } from "vitest";
import { useDatabase } from "../../support/databases.ts";
import { finishedMatch } from "../../support/finished.ts";
import { openRoom } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";

const empty = useDatabase();

test("a link leads to its page with the sentence's punctuation stuck to it", async () => {
  const site = await startSite(await empty());
  const { first, path } = await finishedMatch(site);
  const { link } = await openRoom(site);
  const profile = (await first.open(`${path}/players/0`)).path;
  const challenge = (await first.post("/challenges")).headers.get("Location") as string;
  await first.post(`${challenge}/ready`);

  for (const page of ["/", link, path, `${path}/replay`, profile, challenge, "/daily", "/guide"]) {
    const title = (await site.visitor().open(page)).text("title");
    for (const tail of [")", ".", ").", "!", "%22", "*", "...", "。快来"]) {
      // A browser resolves a path that is only dots by itself.
      if (page === "/" && tail === ".") continue;
      const landed = await site.visitor().open(page + tail);
      expect([landed.status, landed.text("title")], page + tail).toEqual([200, title]);
    }
  }
  expect((await first.open(`${path}/replay)?shot=3`)).path).toBe(`${path}/replay?shot=3`);
  const pasted = encodeURIComponent(`(${site.url}${link}).`);
  expect((await site.visitor().open(`/r?code=${pasted}`)).path).toBe(link);
});

test("mending a link never leads off the site, nor hides that a page is missing", async () => {
  const site = await startSite(await empty());
  for (const path of ["//example.com)", "/nothing)", "/m/nothing."]) {
    expect((await site.visitor().open(path)).status, path).toBe(404);
  }
});
