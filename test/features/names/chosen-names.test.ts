import { describe, expect, test } from "vitest";
import { parseAddress } from "../../../src/features/accounts/address.ts";
import { parseName } from "../../../src/features/names/chosen-name.ts";
import { givenNames } from "../../../src/web/accounts/given-names.ts";
import { RESERVED_NAMES } from "../../../src/web/accounts/reserved-names.ts";
import { LANGUAGES } from "../../../views/messages/languages.ts";

const FAMILY = "👨‍👩‍👧‍👦";

describe("a name", () => {
  test.each([
    "Jo",
    "海风",
    "Шторм",
    "بحّار",
    "می\u200cخواهم",
    "समुद्र",
    "🏴󠁧󠁢󠁳󠁣󠁴󠁿⚓️",
    FAMILY.repeat(24),
    "Abbot",
    "Amateur Botanist",
    "Bột Mì",
    "Вот так",
    "Master Gunner",
    "<b>&amp;",
  ])("%j is kept", (name) => {
    expect(parseName(name)).toEqual({ ok: true, value: name });
  });

  test("is normalised, trimmed, and has single spaces", () => {
    expect(parseName("  Mare\u0301e \u00a0 haute\u3000")).toEqual({ ok: true, value: "Mar\u00e9e haute" });
  });

  test.each([
    ["", "name-length"],
    ["e\u0301", "name-length"],
    [FAMILY, "name-length"],
    ["a \u200d", "name-length"],
    ["x".repeat(25), "name-length"],
    ["Two\nlines", "name-characters"],
    ["Nul\u0000", "name-characters"],
    ["\u202eesrever", "name-characters"],
    ["left\u200e", "name-characters"],
    ["isolate\u2067d", "name-characters"],
    ["\u3164\u3164", "name-characters"],
    ["zero\u200bwidth", "name-characters"],
    [`Pile${"\u0336".repeat(30)}`, "name-characters"],
    ["lone\ud800", "name-characters"],
  ])("%j is refused: %s", (name, reason) => {
    expect(parseName(name)).toMatchObject({ ok: false, refusal: { reason } });
  });

  test.each([
    "Master bot",
    "MASTER BOT",
    "MasterBot",
    "Master",
    "Beginner (bot)",
    "Tide [BOT]",
    "B.O.T",
    "Ｍａｓｔｅｒ ｂｏｔ",
    "Mаster bоt",
    "Tide ВОТ",
    "Tide b0t",
    "Mäster böt",
    "Master ʙᴏᴛ",
    "ᴍᴀꜱᴛᴇʀ",
    "Bot1",
    "FlotillaBot",
    "The masterbot",
    "You",
    "Tide b\u200dot",
    "Professional",
    "Tide 🤖",
    "Deleted player",
  ])("%j would pass for someone else", (name) => {
    expect(parseName(name)).toEqual({ ok: false, refusal: { reason: "name-reserved" } });
  });

  test.each(LANGUAGES.map(({ site }) => site.language))("that is given in %s could also be chosen", (language) => {
    const rows = givenNames().in(language);
    expect(new Set(rows.flat()).size).toBe(rows.length * rows[0].length);
    const longest = rows.flat().reduce((one, other) => (other.length > one.length ? other : one));
    // These hold every word.
    for (const name of [...rows[0], ...rows.map(([first]) => first), longest])
      expect(parseName(name, RESERVED_NAMES)).toEqual({ ok: true, value: name });
  });

  test.each([
    ["en", ["Swift Otter"]],
    ["es", ["Delfín Intrépido", "Nutria Intrépida", "Nutria Veloz"]],
    ["pt-BR", ["Golfinho Esperto", "Lontra Esperta"]],
    ["fr", ["Dauphin Joyeux", "Loutre Joyeuse", "Orque Vive"]],
    ["de", ["Flinker Otter", "Flinke Möwe", "Flinkes Walross"]],
    ["zh-Hans", ["勇敢的海獭"]],
  ])("that is given in %s follows its grammar", (language, names) => {
    expect(givenNames().in(language).flat()).toEqual(expect.arrayContaining(names));
  });
});

describe("an address", () => {
  test.each([
    "first.mate+sea@example.org",
    " First.Mate+Sea@EXAMPLE.org\r\n",
    "ｆｉｒｓｔ.mate+sea＠example.org",
    "\u202afirst.mate+sea@example.org\u202c",
  ])("%j reads as the clean form", (text) => {
    expect(parseAddress(text)).toBe("first.mate+sea@example.org");
  });

  test("with a domain in another script is kept as mail servers need it", () => {
    expect(parseAddress("mate@bücher.example")).toBe("mate@xn--bcher-kva.example");
  });

  test.each([
    "",
    "mate",
    "mate@example",
    "a@example.org, b@example.org",
    "Mate <mate@example.org>",
    "mate@example.org\r\nBcc: b@example.org",
    `${"x".repeat(250)}@example.org`,
  ])("%j is refused", (text) => {
    expect(parseAddress(text)).toBeUndefined();
  });
});
