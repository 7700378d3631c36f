import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../views/messages/languages.ts";

const [en, ...translations] = LANGUAGES;
const inLanguage = (tag: string) => LANGUAGES.find(({ site }) => site.language === tag);

const NAMES = ["Ωψ", "Ψω"];
const WHO = ["you", "they", ...NAMES.map((name) => ({ name }))];
const TALLY = { coins: 7, cosmetics: 7, matches: 7, hunts: 7, challenges: 7, stars: 7, medals: 7, bots: 7 };
const CLOCKS = { placementSeconds: 60, shotSeconds: 30, absenceSeconds: 120 };
const varied = (base: object) => [base, ...Object.keys(base).map((key) => ({ ...base, [key]: 1 }))];

/** What to call a message with, by its parameter's name in English. Any other gets numbers. */
const SAMPLES = {
  name: NAMES,
  sender: [...NAMES, null],
  who: WHO,
  aimer: WHO,
  lucky: WHO,
  kind: Object.keys(en.board.ships),
  kinds: [["carrier"], ["patrol", "launch"]],
  level: Object.keys(en.bots.levels),
  outcome: ["miss", "hit", "sunk"],
  state: ["unknown", "water", "ship", "miss", "hit", "sunk", "clear"],
  reason: ["sunk", "left", "absent", "abandoned", "cancelled", "expired"],
  lengths: [[5, 4], [3]],
  won: [false, true],
  over: [false, true],
  today: [false, true],
  practice: [false, true],
  count: [7, 12, 1, 0],
  "hunts.daily.dayState count": [0, 7],
  par: [5, 0, 7, 12, null],
  own: [0.2, 0, 0.999],
  tally: varied(TALLY),
  clocks: varied(CLOCKS),
  refusal: varied({ missing: 7 }),
  marks: varied({ aim: 0.5, luck: 2 }),
  "friends.lasts seconds": [7200, 60],
  "inbox.left seconds": [7200, 60],
  "moderation.suspended seconds": [7200, 60],
  wins: [7, 12, 1],
  losses: [5, 7, 1],
  at: [0, 1e12],
  zone: ["UTC", "Pacific/Honolulu"],
  timeZone: ["UTC", "Pacific/Honolulu"],
  day: ["2026-03-01", "2026-12-25"],
  utcDay: ["2026-03-01", "2026-12-25"],
  "replay.preview.rules rules": [NAMES, ["Ω"]],
  "guide.sections rules": [
    { size: 10, lengths: [5, 4] },
    { size: 8, lengths: [5, 4] },
    { size: 10, lengths: [3] },
  ],
};

/** A first call, and then calls that each differ from it in one argument or one field. */
function callsOf(path: string, message: (...values: unknown[]) => unknown): unknown[][] {
  const samples = (name: string): unknown[] => SAMPLES[`${path} ${name}`] ?? SAMPLES[name] ?? [7, 12, 1];
  const oneByOne = (choices: unknown[][]) => {
    const first = choices.map(([value]) => value);
    return [first, ...choices.flatMap((values, index) => values.slice(1).map((value) => first.with(index, value)))];
  };
  const parameters = /\((.*?)\)/s.exec(String(message))[1].match(/\{.*?\}|\w+/gs) ?? [];
  return oneByOne(
    parameters.map((parameter) => {
      if (!parameter.startsWith("{")) return samples(parameter);
      const fields = parameter.replace(/: \w+/g, "").match(/\w+/g);
      return oneByOne(fields.map(samples)).map((values) =>
        Object.fromEntries(fields.map((field, at) => [field, values[at]])),
      );
    }),
  );
}

/** Each message by its path, with what it says for each call. */
function textsOf(value, english, path = "", texts: Record<string, string[]> = {}) {
  // Each language has as many names as it has words for. The tests of names check them.
  if (path === "account.guestNames") return texts;
  if (typeof english === "function")
    for (const call of callsOf(path, english)) textsOf(value(...call), english(...call), path, texts);
  else if (typeof value === "object")
    for (const key in value) textsOf(value[key], english?.[key], path ? `${path}.${key}` : key, texts);
  else texts[path] = [...(texts[path] ?? []), String(value)];
  return texts;
}

const ENGLISH = textsOf(en, en);
const isStructure = (path: string) => /\.(id|section|folded)$/.test(path);

/** Words that a language really does write as English does. */
const SHARED_WORDS = {
  es: "Arena Bot Esc Kraken No Par Sonar Torpedo provisional sonar",
  "pt-BR": "Arena Bot Enter Esc Kraken Menu Sonar Site Torpedo sonar",
  fr: "Amateur Barrage Bot Code Date Guide Kraken Menu Options Pages Par Pause Points Questions Site Sonar Voyage charge charges minutes",
  de: "Admiral Amateur Arena Bot Challenge Code Enter Esc Name Navigator Par Pause Sonar Torpedo Training",
  "zh-Hans": "Esc",
};

test("each folder of messages is a language of the switch, under its own tag", () => {
  const folders = readdirSync("views/messages", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(LANGUAGES.map(({ site }) => site.language).sort()).toEqual(folders.map(({ name }) => name).sort());
});

describe.each(translations.map((t) => [t.site.language, t] as const))("%s", (tag, t) => {
  const texts = textsOf(t, en);
  const pathsWhere = (isWrong: (text: string, english: string, call: number, path: string) => boolean) =>
    Object.keys(ENGLISH).filter((path) =>
      texts[path].some((text, call) => isWrong(text, ENGLISH[path][call], call, path)),
    );

  test("has each line of the guide and each caption, in the same sections", () => {
    expect(Object.keys(texts).sort()).toEqual(Object.keys(ENGLISH).sort());
    expect(pathsWhere((text, english, _, path) => isStructure(path) && text !== english)).toEqual([]);
  });

  test("leaves nothing in English, and nothing empty or unfilled", () => {
    const shared = ["Flotilla", ...(SHARED_WORDS[tag] ?? "").split(" ")];
    const hasEnglish = (text: string) => text.match(/[a-z]{2,}/gi)?.some((word) => !shared.includes(word));
    expect(pathsWhere((text, english, _, path) => !isStructure(path) && text === english && hasEnglish(text))).toEqual(
      [],
    );
    expect(pathsWhere((text, english) => /undefined|NaN|\[object|#|^$/.test(text) && text !== english)).toEqual([]);
  });

  test("drops no argument: what changes the English changes it too", () => {
    expect(pathsWhere((text, english, _, path) => english !== ENGLISH[path][0] && text === texts[path][0])).toEqual([]);
  });

  test("never goes by a trademark of the board game", () => {
    const marks =
      /battleship|batalla naval|hundir la flota|batalha naval|bataille navale|touché-coulé|schiffe versenken|flottenmanöver|海战棋|战舰/i;
    expect(pathsWhere((text) => marks.test(text))).toEqual([]);
  });
});

test("numbers, dates, plurals and genders are each language's own", () => {
  const [es, pt, fr, de, zh] = ["es", "pt-BR", "fr", "de", "zh-Hans"].map(inLanguage);
  expect([en, es, pt, fr, de, zh].map(({ shop }) => [0, 1, 12345].map(shop.coins).join(" | "))).toEqual([
    "0 coins | 1 coin | 12,345 coins",
    "0 monedas | 1 moneda | 12.345 monedas",
    "0 moedas | 1 moeda | 12.345 moedas",
    "0 pièce | 1 pièce | 12\u202f345 pièces",
    "0 Münzen | 1 Münze | 12.345 Münzen",
    "0枚金币 | 1枚金币 | 12,345枚金币",
  ]);
  expect([en, de, zh].map(({ hunts }) => hunts.daily.date("2026-03-01"))).toEqual([
    "1 Mar 2026",
    "01.03.2026",
    "2026年3月1日",
  ]);
  expect([en, de].map(({ review }) => review.luckFigure(1.26))).toEqual(["+1.3", "+1,3"]);
  expect(["cruiser", "submarine", "launch"].map((kind) => de.status.theyHitYours("Ida", kind, "E5"))).toEqual([
    "Ida traf deinen Kreuzer auf E5.",
    "Ida traf dein U-Boot auf E5.",
    "Ida traf deine Barkasse auf E5.",
  ]);
  expect(["Émile", "Bruno"].map(fr.status.theirTurn)).toEqual(["Tour d’Émile", "Tour de Bruno"]);
});
