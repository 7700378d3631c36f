import { expect } from "vitest";
import { LANGUAGES } from "../../views/messages/languages.ts";
import type { Page, Visitor } from "./visitor.ts";

const [, ...TRANSLATIONS] = LANGUAGES.map(({ site }) => site.language);
const UNFILLED = /.{0,40}(undefined|NaN|Infinity|\[object|Invalid Date).{0,40}/;

/** Chinese shares next to no word with English. The others share single words, but not two in a row. */
const englishIn = (language: string) =>
  language === "zh-Hans" ? /\b(?!Flotilla|Esc)[A-Za-z][a-z]{2,}\b/ : /[a-z]{2} [a-z]{2}/i;

/** What a page shows or speaks, apart from the language switch, and the names, cells and codes that it marks as literal. */
function textsOf({ html }: Page) {
  const prose = html.replace(/<(\w+)[^>]* (?:translate="no"|name="language")[^>]*>.*?<\/\1>/gs, "");
  const found = prose.matchAll(/>([^<]+)|(?:aria-label|title|placeholder|alt|description" content)="([^"]+)/g);
  return [...found].map(([, text, attribute]) => (text ?? attribute).replace(/&\w+;|http\S+/g, "").trim());
}

/**
 * Returns a function that opens pages, and fails on any that is not served, has a gap in it, or keeps English in
 * another language. A page whose every English text has been met before is not opened in the other languages again.
 */
export function proofreader() {
  const met = new Set<string>();

  async function read(reader: Visitor, path: string, language: string) {
    const page = await reader.request(path, { headers: { "Accept-Language": language } });
    if (page.headers.has("Location")) return read(reader, page.headers.get("Location"), language);
    expect.soft(page.status, `${path} in ${language}`).toBe(200);
    if (!path.endsWith(".png")) expect.soft(UNFILLED.exec(page.html)?.[0], `${path} in ${language}`).toBeUndefined();
    return page;
  }

  return async (reader: Visitor, paths: string[]) => {
    for (const path of paths) {
      const page = await read(reader, path, "en");
      if (!page.html.startsWith("<!doctype")) continue;
      const english = textsOf(page);
      const known = met.size;
      for (const text of english) met.add(text.replace(/\d+/g, "0"));
      for (const language of met.size > known ? TRANSLATIONS : []) {
        const translated = await read(reader, path, language);
        const left = textsOf(translated).filter((text) => english.includes(text) && englishIn(language).test(text));
        expect.soft([/<html lang="(.+?)"/.exec(translated.html)?.[1], ...new Set(left)], path).toEqual([language]);
      }
    }
  };
}
