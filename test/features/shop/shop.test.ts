import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../../scripts/bundle.ts";
import { CATALOGUE } from "../../../src/features/shop/catalogue.ts";
import { rewardFor } from "../../../src/features/wallet/check-in.ts";
import { checkInDaily } from "../../support/coins.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { battle, fire } from "../../support/scenes.ts";
import { startSite } from "../../support/site.ts";
import type { Page } from "../../support/visitor.ts";

const FOLDER = join(ROOT, "public/cosmetics");
const loaded = (page: Page) => [...new Set(page.html.match(/(?<=(href|src)="\/assets\/cosmetic-)[\w-]+/g))].sort();

describe("the catalogue", () => {
  test("has at least twenty cosmetics in five kinds, and one file for each but the titles", () => {
    expect(new Set(CATALOGUE.map(({ id }) => id)).size).toBeGreaterThanOrEqual(20);
    expect(new Set(CATALOGUE.map(({ kind }) => kind)).size).toBe(5);
    const ending = { fleet: "svg", flag: "svg", sea: "css", effect: "css" };
    expect(readdirSync(FOLDER).sort()).toEqual(
      CATALOGUE.flatMap(({ id, kind }) => (kind === "title" ? [] : `${id}.${ending[kind]}`)).sort(),
    );
  });

  test("sells something for the first check-in, and its best item after a month of them", () => {
    const prices = CATALOGUE.flatMap(({ price }) => price ?? []);
    const earned = (days: number) =>
      Array.from({ length: days }, (_, day) => rewardFor(day + 1)).reduce((sum, coins) => sum + coins);
    expect(Math.min(...prices)).toBeLessThanOrEqual(earned(1));
    expect([earned(29) >= Math.max(...prices), earned(30) >= Math.max(...prices)]).toEqual([false, true]);
  });

  test.each(CATALOGUE.filter(({ kind }) => kind === "fleet"))(
    "$id has all six hulls, in colours that give way to a wreck's",
    ({ id }) => {
      const sprite = readFileSync(join(FOLDER, `${id}.svg`), "utf8");
      expect(sprite.match(/(?<=id="hull-)\w+/g).sort()).toEqual([
        "carrier",
        "cruiser",
        "destroyer",
        "launch",
        "patrol",
        "submarine",
      ]);
      expect(sprite.match(/(fill|stroke)="(?!none|var\(--wreck-)[^"]*"|style=|<style/g)).toBeNull();
      expect(sprite.match(/id="hull-.*\n.*--wreck-edge/g)).toHaveLength(6);
    },
  );

  test.each(CATALOGUE.filter(({ kind }) => kind === "effect"))("$id waits for the shell to land", ({ id }) => {
    const animations = readFileSync(join(FOLDER, `${id}.css`), "utf8").match(/animation: .*/g);
    for (const animation of animations) expect(animation).toContain("var(--flight)");
  });
});

onBothDatabases((empty) => {
  test("with scripts off an item is tried, bought, equipped and unequipped", async () => {
    const site = await startSite(await empty());
    const player = site.visitor();
    const tried = await player.open("/shop?try=starships");
    expect([tried.attribute("#preview-hulls use", "href"), player.cookies.size]).toEqual([
      expect.stringMatching(/cosmetic-starships.*#hull-carrier/),
      0,
    ]);
    expect((await player.press("G1")).attribute("#preview-G1", "data-state")).toBe("hit");
    expect(player.page.text("#preview-sea > p")).toContain("Trying Starships");

    await player.press("Check in");
    const item = () => [
      player.page.text("#item-blue-peter p"),
      player.page.text("#item-blue-peter form button"),
      player.page.attribute(".wearer img", "alt"),
    ];
    for (const [action, expected] of [
      ["buy", ["Yours", "Equip", "Blue Peter"]],
      ["equip", ["Equipped", "Unequip", "Blue Peter"]],
      ["unequip", ["Yours", "Equip", undefined]],
    ] as const) {
      await player.open((await player.post(`/shop/${action}`, { item: "blue-peter" })).headers.get("Location"));
      expect([item(), player.page.coins]).toEqual([expected, 0]);
    }
  });

  test("says how many coins are missing, and refuses what is not owned or not sold", async () => {
    const site = await startSite(await empty());
    const player = site.visitor();
    expect((await player.post("/shop/buy", { item: "lagoon" })).text(".refused")).toBe(
      "Not yet: 25 more coins needed.",
    );
    await player.open("/shop");
    expect((await player.press("Check in")).text("#item-lagoon p")).toBe("15 more coins needed");
    expect(
      (await player.post("/shop/buy", { item: "admiral" })).attribute("[autofocus]", "value"),
      "the page opens at the item",
    ).toBe("admiral");
    const refused = await Promise.all([
      player.post("/shop/buy", { item: "lagoon" }),
      player.post("/shop/equip", { item: "lagoon" }),
      player.post("/shop/buy", { item: "constructor" }),
    ]);
    expect(refused.map((page) => [page.status, page.text(".refused") ?? page.text("h1"), page.coins])).toEqual([
      [409, "Not yet: 15 more coins needed.", 10],
      [409, "Buy that first, and then you can equip it.", 10],
      [404, "The shop has no such item", 10],
    ]);
  });

  test("the preview passes over a shot that cannot be fired, and starts again once its fleet is sunk", async () => {
    const visitor = (await startSite(await empty())).visitor();
    expect((await visitor.open("/shop?try=%00&shots=Z9+G1+G1+%3Cb%3E")).attribute("[name=shots]", "value")).toBe("G1");
    const all = "A1 B1 D1 E1 G1 G2 G3 G4 A3 A4 A5 C7 D7 E7";
    expect((await visitor.open(`/shop?shots=${all}`)).document.querySelectorAll("#preview-hulls .wreck")).toHaveLength(
      5,
    );
    expect((await visitor.press("G7")).attribute("[name=shots]", "value")).toBe("");
  });

  test("opponents and spectators see a player's flag, title and effect, and hulls as they sink, but not their sea", async () => {
    const site = await startSite(await empty());
    const { first, second, path } = await battle(site);
    expect(loaded(first.page)).toEqual([]);
    await checkInDaily(site, 7);
    for (const item of ["paper-boats", "lagoon", "bubbles", "anchor", "deckhand"]) {
      for (const action of ["buy", "equip"]) expect((await second.post(`/shop/${action}`, { item })).status).toBe(303);
    }
    await fire(first, "J9");
    await fire(second, "E5");
    const spectator = site.visitor();
    const othersSee = async () => [await first.reload(), await spectator.open(path)];
    for (const page of await othersSee())
      expect(page.document.querySelectorAll(".hull use[href*=paper-boats]")).toHaveLength(0);

    await fire(first, "J10");
    for (const page of await othersSee()) {
      expect(loaded(page)).toEqual(["anchor", "bubbles", "paper-boats"]);
      expect([page.attribute(".flag", "alt"), page.text(".plate:has(.flag) small")]).toEqual([
        "Anchor",
        "1500 · Deckhand",
      ]);
      expect(
        [...page.document.querySelectorAll(".hull use[href*=paper-boats]:not([class])")].map((use) =>
          use.parentElement.getAttribute("class"),
        ),
      ).toEqual(["hull wreck"]);
      expect(page.document.querySelector(".effect-bubbles i").parentElement.getAttribute("data-cell")).toBe("E5");
    }
    expect((await second.reload()).document.querySelectorAll(".sea-lagoon")).toHaveLength(2);
  });
});
