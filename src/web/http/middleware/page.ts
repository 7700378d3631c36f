import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import type { Theme } from "../../../../views/layout/layout.tsx";
import type { Assets } from "../../assets/assets.ts";
import type { Env } from "../context.ts";
import { readersLanguage } from "../language.ts";

export const THEME_COOKIE = "theme";

function asTheme(text: string | undefined): Theme | undefined {
  return text === "light" || text === "dark" ? text : undefined;
}

/** Gathers what any page needs. It touches no database, so that an error page can always be drawn. */
export function pageContext(assets: Assets): MiddlewareHandler<Env> {
  return (c, next) => {
    const theme = asTheme(getCookie(c, THEME_COOKIE));
    const path = c.req.method === "GET" ? c.req.path : "/";
    const origin = (): string | undefined => c.var.origin;
    // No cache keeps the answer to a POST, so a shot is spared the header.
    if (c.req.method !== "POST") c.env.outgoing.setHeader("Vary", "Accept-Language, Accept-Encoding, Cookie");
    c.set("page", {
      t: readersLanguage(c),
      assets: assets.urls,
      cosmeticUrls: assets.cosmeticUrls,
      theme,
      playerName: undefined,
      path,
      origin,
    });
    return next();
  };
}
