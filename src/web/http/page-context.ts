import type { PageContext, Theme } from "../../../views/layout/page-context.ts";
import type { Site } from "../../features/site/index.ts";
import type { Assets } from "../assets/assets.ts";
import type { WebContext } from "./context.ts";
import { readCookie } from "./cookies.ts";
import { languageDetector } from "./language.ts";

export const THEME_COOKIE = "theme";

function asTheme(text: string | undefined): Theme | undefined {
  return text === "light" || text === "dark" ? text : undefined;
}

function queryOf(url: string): string {
  const start = url.indexOf("?");
  return start < 0 ? "" : url.slice(start);
}

/** Gathers what any page needs. It touches no database, so that an error page can always be rendered. */
export function pageContexts(assets: Assets, site: Site): (c: WebContext) => PageContext {
  const readersLanguage = languageDetector();
  return (c) => ({
    t: readersLanguage(c),
    assets: assets.urls,
    cosmeticUrls: assets.cosmeticUrls,
    theme: asTheme(readCookie(c, THEME_COOKIE)),
    path: c.req.method === "GET" ? c.req.path : "/",
    query: c.req.method === "GET" ? queryOf(c.req.url) : "",
    origin: () => c.get("origin"),
    site: site.options(),
    // A guard that knows the session fills these in.
    playerName: undefined,
    crest: undefined,
    equippedIds: undefined,
    visitor: undefined,
    zone: undefined,
    balance: undefined,
    waiting: undefined,
    notices: undefined,
  });
}
