import { accepts } from "hono/accepts";
import { LRUCache } from "lru-cache";
import { LANGUAGES } from "../../../views/messages/languages.ts";
import type { Messages } from "../../../views/messages/messages.ts";
import type { WebContext } from "./context.ts";
import { readCookie } from "./cookies.ts";
import { requestHeader } from "./request-header.ts";

export const LANGUAGE_COOKIE = "language";

const MOST_REMEMBERED_HEADERS = 200;
const [FALLBACK] = LANGUAGES;

/** Maps each tag to its catalogue, and a bare language to its first variant, so any Portuguese gets pt-BR. */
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

// Hono passes the ranges sorted by weight. Its own detector is not used, since it would not match pt to pt-BR.
function firstSpoken(ranges: readonly { type: string; q: number }[]): string {
  return ranges.find(({ type, q }) => q > 0 && languageFor(type))?.type ?? "";
}

/** Returns the language that the reader chose with the switch, or else the one that their browser asks for. */
export function languageDetector(): (c: WebContext) => Messages {
  // A browser sends the same header with every shot, so each is parsed once.
  const byHeader = new LRUCache<string, Messages>({ max: MOST_REMEMBERED_HEADERS });
  return (c) => {
    const chosen = readCookie(c, LANGUAGE_COOKIE);
    const header = requestHeader(c, "accept-language") ?? "";
    const known = (chosen && languageFor(chosen)) || byHeader.get(header);
    if (known) return known;
    const tag = accepts(c, { header: "Accept-Language", supports: [], default: "", match: firstSpoken });
    const asked = languageFor(tag) ?? FALLBACK;
    byHeader.set(header, asked);
    return asked;
  };
}

/** For the operator's pages and the API, which are written in English alone. */
export function inEnglish(c: WebContext): void {
  c.get("page").t = FALLBACK;
}
