import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { getCookie } from "hono/cookie";
import { LANGUAGES } from "../../../views/messages/languages.ts";
import type { Messages } from "../../../views/messages/messages.ts";

export const LANGUAGE_COOKIE = "language";

const [FALLBACK] = LANGUAGES;

/** Each language by its tag, and the first of its kind by the bare language too: any Portuguese reads pt-BR. */
const BY_TAG: ReadonlyMap<string, Messages> = new Map([
  ...LANGUAGES.toReversed().map((t) => [t.site.language.replace(/-.*/, ""), t] as const),
  ...LANGUAGES.map((t) => [t.site.language.toLowerCase(), t] as const),
]);

/** Finds the nearest language by dropping subtags from the end, as RFC 4647's lookup does. */
export function languageFor(tag: string | undefined): Messages | undefined {
  // Language, script and region are all that tell catalogues apart, however long the tag.
  for (const parts = tag?.toLowerCase().split("-", 3) ?? []; parts.length > 0; parts.pop()) {
    const found = BY_TAG.get(parts.join("-"));
    if (found) return found;
  }
  return undefined;
}

// Hono hands them over by weight. Its own detector is not used, since it would not give pt-BR to a reader of pt.
function firstSpoken(ranges: readonly { type: string; q: number }[]): string {
  return ranges.find(({ type, q }) => q > 0 && languageFor(type))?.type ?? "";
}

/** What the reader chose with the switch, or else what their browser asks for. */
export function readersLanguage(c: Context): Messages {
  return (
    languageFor(getCookie(c, LANGUAGE_COOKIE)) ??
    languageFor(accepts(c, { header: "Accept-Language", supports: [], default: "", match: firstSpoken })) ??
    FALLBACK
  );
}
