import { expect, test } from "vitest";
import { createNames } from "../../../src/features/names/names.ts";
import { givenNames } from "../../../src/web/accounts/given-names.ts";
import { RESERVED_NAMES } from "../../../src/web/accounts/reserved-names.ts";
import { ADMIN_TOKEN, operator, profileOf } from "../../support/admin.ts";
import { onBothDatabases, useDatabase } from "../../support/databases.ts";
import { sendChallenge } from "../../support/hunts.ts";
import { beat, cast, named } from "../../support/rated.ts";
import { startSite } from "../../support/site.ts";
import { gather, standingsAt } from "../../support/tournaments.ts";

function namesWith(mode = "filtered", words = {}) {
  const site = { options: () => ({ refusedWords: "", allowedWords: "", ...words }) };
  return createNames({ given: givenNames(), reserved: RESERVED_NAMES, site, settings: { names: mode } });
}

const verdicts = (names, texts: string[]) => texts.map((text) => [text, names.parse(text).refusal?.reason]);
const all = (texts: string[], reason?: string) => texts.map((text) => [text, reason]);

test.each([
  [
    undefined,
    "Scunthorpe|Cassandra|Dickens|Annalena|Anushka|Fukuda|Emily Dickinson|Hancock|Essex|Class 455|Badminton|Admiral Ackbar|Steam Team|Modesta|Arsène|Сергей|小明|محمد|J R R|Harshit|Semenya|Nazim",
  ],
  [
    "name-unsuitable",
    "fuck|Sh1t Head|ｆｕｃｋ|ꜰᴜᴄᴋ|fυсk|f u c k|f.u.c.k|BigAss|big_ass|fück|Fuuuuck you|bitch99|BlTCH|Hitler|NaziBoy|fu\u200dck",
  ],
  [
    "name-reserved",
    "Admin|ADMIN|Аdmin|admin123|SiteAdmin|The Moderator|Mod|Flotilla Team|Support|Soporte|4dmin|A d m i n|管理员|Modérateur",
  ],
])("the filter answers %s to these", (reason, list) => {
  expect(verdicts(namesWith(), list.split("|"))).toEqual(all(list.split("|"), reason));
});

test("the operator's words are refused in any script and spelling, and their allowed ones pass", () => {
  const names = namesWith("filtered", { refusedWords: "Blödmann\n笨蛋, merde;porn;Сука;💩", allowedWords: "Dick" });
  const refused = ["BLODMANN", "der Blöd mann", "大笨蛋", "Mеrde", "СУКА", "Mr 💩"];
  expect(verdicts(names, refused)).toEqual(all(refused, "name-unsuitable"));
  expect(verdicts(names, ["Pompey", "Dick Turpin", "Dickhead"])).toEqual([
    ["Pompey", undefined],
    ["Dick Turpin", undefined],
    ["Dickhead", "name-unsuitable"],
  ]);
});

test("NAMES can lift the filter or allow no chosen name, and a tournament may be about staff", () => {
  expect(verdicts(namesWith("any"), ["Admin", "fuck"])).toEqual(all(["Admin", "fuck"]));
  expect(verdicts(namesWith("generated"), ["Ida", "Swift Otter"])).toEqual([
    ["Ida", "name-given"],
    ["Swift Otter", undefined],
  ]);
  expect(["Staff party", "Flotilla Cup", "Flotilla official", "Shit cup"].map(namesWith().allowsTitle)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

onBothDatabases((empty) => {
  test("a stored name that fails is kept for its owner, and strangers see a generated one until it passes", async () => {
    const database = await empty();
    const lax = await startSite(database, { env: { NAMES: "any" } });
    const [rude, other] = await cast(lax, "Shithead", "Ida");
    const match = await beat(lax, rude, other);
    const challenge = await sendChallenge(rude);
    const cup = await gather(lax, ["Bo"], { name: "Shit cup", listed: "on" });
    await rude.post(`${cup.path}/join`, { name: "Shitface" });
    await lax.stop();

    const site = await startSite(database, { clock: lax.clock });
    for (const visitor of [rude, other, cup.host]) visitor.url = site.url;
    const pages = [
      "/matches",
      "/leaderboard",
      "/tournaments",
      match,
      `${match}/replay`,
      `${match}/record`,
      profileOf(rude),
      challenge,
      cup.path,
    ];
    for (const path of pages) expect((await other.open(path)).html, path).not.toMatch(/Shit/);
    const own = await rude.open("/account");
    const mask = (await other.open(profileOf(rude))).text("h1");
    expect([own.attribute("#name", "value"), givenNames().all().has(mask), own.html.includes(mask)]).toEqual([
      "Shithead",
      true,
      true,
    ]);
    expect(JSON.parse((await rude.request("/account/data")).html).name).toBe("Shithead");
    expect((await cup.host.open(cup.path)).text("h1")).toBe("Shit cup");
    await site.stop();

    const again = await startSite(database, { clock: lax.clock, env: { NAMES: "any" } });
    expect((await again.visitor().open(profileOf(rude))).text("h1")).toBe("Shithead");
    expect(String(await standingsAt(again.visitor(), cup.path))).toContain("Shitface");
  });
});

const empty = useDatabase();

test("a word that the operator adds hides the stored names that hold it, and is refused in every form", async () => {
  const site = await startSite(await empty(), { env: { ADMIN_TOKEN } });
  const [player, admin] = [await named(site, "Grosse Merde"), await operator(site)];
  await admin.post("/admin/site/words", { refusedWords: "merde" });
  expect((await admin.open(profileOf(player))).html).not.toContain("Merde");
  const { path } = await gather(site, []);
  for (const form of ["/account/name", "/tournaments", `${path}/join`, "/developers"]) {
    const page = await site.visitor().post(form, { name: "La merde" });
    expect([page.status, page.attribute("[name=name]", "value")], form).toEqual([422, "La merde"]);
  }
});

test("with generated names, no page asks for one", async () => {
  const site = await startSite(await empty(), { env: { NAMES: "generated" } });
  const { path, players } = await gather(site, ["Ida"], { name: "" });
  expect(String(await standingsAt(players[0], path))).not.toContain("Ida");
  for (const page of ["/account", "/tournaments", path, "/developers"])
    expect((await site.visitor().open(page)).attribute("input[name=name]", "name"), page).toBeUndefined();
});
