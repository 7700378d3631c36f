import { expect, test } from "vitest";
import { useDatabase } from "../../support/databases.ts";
import { shipCells } from "../../support/fleets.ts";
import { DAY_SECONDS, fireAll, hideForDay, nextNoon, sendChallenge, untilPar } from "../../support/hunts.ts";
import { named } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";
import type { Page, Visitor } from "../../support/visitor.ts";

const empty = useDatabase();

/** Asks what has changed since the page was drawn, as its script does. */
const changesTo = (page: Page, reader: Visitor) =>
  reader.request(page.attribute("#refresh", "data-url"), { headers: { "HX-Request": "true" } });
const reloadOf = (page: Page) => page.attribute("noscript meta[http-equiv=refresh]", "content");

test("no name makes a row pass for par, or for the reader's own", async () => {
  const site = await startSite(await empty());
  const path = await sendChallenge(site.visitor());
  const hunters = [await named(site, "Master (par)"), await named(site, "Ann You"), await named(site, "Ann")];
  for (const hunter of hunters) {
    await fireAll(hunter, `${path}/shots`);
    site.clock.skip(1);
  }
  await untilPar(site, path.slice(3));
  const rows = [...(await hunters[2].open(path)).document.querySelectorAll(".scores tbody tr")];
  expect(rows.map((row) => [row.dataset.row, row.children[0].textContent, row.children[1].textContent])).toEqual([
    ["player", "Master (par)", "Player"],
    ["player", "Ann You", "Player"],
    ["own", "Ann", "You"],
    ["par", "Master (par)", "Par"],
  ]);
});

test("every page with a challenge's scores learns of a new one, and reloads with scripts off", async () => {
  const site = await startSite(await empty());
  const [sender, early, late] = [site.visitor(), site.visitor(), await named(site, "Latecomer")];
  const path = await sendChallenge(sender);
  await untilPar(site, path.slice(3));
  for (const [hunter, address] of [
    [early, path],
    [sender, `${path}/try`],
  ] as const) {
    expect(reloadOf(await hunter.open(address))).toBeUndefined();
    await fireAll(hunter, `${path}/shots`);
  }
  const shown = [];
  for (const address of [path, `${path}/try`, "/challenges", "/matches"])
    shown.push([await sender.open(address), sender]);
  shown.push([await early.open(path), early]);
  for (const [page, reader] of shown) {
    expect(reloadOf(page)).toBe(`60; url=${page.path}`);
    expect((await changesTo(page, reader)).status).toBe(204);
  }
  await fireAll(late, `${path}/shots`);
  for (const [page, reader] of shown) {
    const changes = await changesTo(page, reader);
    expect(changes.text("[hx-swap-oob] .scores"), page.path).toContain("Latecomer");
    expect((await changesTo(changes, reader)).status).toBe(204);
  }
});

test("a daily hunt's page learns of midnight, and its result of others' scores", async () => {
  const site = await startSite(await empty());
  const [early, late, idle] = [await named(site, "Early"), await named(site, "Late"), site.visitor()];
  const day = await nextNoon(site);
  await hideForDay(site, day);
  await fireAll(early, "/daily/shots");
  await untilPar(site, day);
  await fireAll(late, "/daily/shots", ["A1"]);
  const [result, begun, blank] = [await early.open("/daily"), await late.open("/daily"), await idle.open("/daily")];
  expect([reloadOf(result), reloadOf(blank)]).toEqual([`60; url=/daily/${day}`, "43200; url=/daily/today"]);
  expect((await changesTo(blank, idle)).status).toBe(204);

  await site.idle(DAY_SECONDS / 2);
  expect((await changesTo(begun, late)).text(".about")).toContain("A new day has begun");
  expect((await changesTo(blank, idle)).attribute("#days [aria-current]", "href")).not.toContain(day);
  const today = await late.open((await late.open("/daily")).attribute("#days a", "href"));
  expect((await changesTo(today, late)).status).toBe(204);
  await fireAll(late, "/daily/shots", shipCells().slice(1), day);
  const changes = await changesTo(result, early);
  expect([changes.attribute("#spread", "aria-label"), changes.text(".next")]).toEqual([
    "2 scores, from 17 to 17 shots",
    undefined,
  ]);
});
