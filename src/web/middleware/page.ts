import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import type { Theme } from "../../../views/layout.tsx";
import { en } from "../../../views/messages/en/index.ts";
import type { Assets } from "../assets.ts";
import type { Env } from "../services.ts";

export const THEME_COOKIE = "theme";

export function asTheme(text: string | undefined): Theme | undefined {
  return text === "light" || text === "dark" ? text : undefined;
}

/** Gathers what any page needs. It touches no database, so that an error page can always be drawn. */
export function pageContext(assets: Assets): MiddlewareHandler<Env> {
  return (c, next) => {
    const theme = asTheme(getCookie(c, THEME_COOKIE));
    const path = c.req.method === "GET" ? c.req.path : "/";
    const origin = (): string | undefined => c.var.origin;
    c.set("page", {
      t: en,
      assets: assets.urls,
      wardrobe: assets.wardrobe,
      theme,
      playerName: undefined,
      path,
      origin,
    });
    return next();
  };
}
