import { Hono } from "hono";
import type { PageContext } from "../../../views/layout/page-context.ts";
import { NoConnectionPage } from "../../../views/offline/no-connection-page.tsx";
import { OfflinePage } from "../../../views/offline/page.tsx";
import type { Assets } from "../assets/assets.ts";
import type { Env, WebContext } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { languageFor } from "../http/language.ts";

/** The files that offline play keeps on the device. They are the same for every visitor, and need no database. */
export function offlineRoutes(guard: Guards, { urls, release, serviceWorker }: Assets): Hono<Env> {
  const anonymous = (c: WebContext): PageContext => ({ ...c.var.page, theme: undefined, query: "" });
  return new Hono<Env>()
    .get("/offline", guard.staticPage(), (c) => c.html(<OfflinePage page={anonymous(c)} />))
    .get("/no-connection", guard.staticPage(), (c) => c.html(<NoConnectionPage page={anonymous(c)} />))
    .get("/sw.js", guard.staticPage(), (c) =>
      c.body(`const RELEASE=${JSON.stringify(release)};${serviceWorker}`, 200, {
        "Content-Type": "text/javascript; charset=utf-8",
      }),
    )
    .get("/manifest.webmanifest", guard.staticPage(), (c) => {
      // Browsers fetch a manifest without cookies, so the page names its language.
      const { name, description, language } = (languageFor(c.req.query("language")) ?? c.var.page.t).site;
      const icon = (src: string, side: number, purpose: string): object => ({
        src,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      });
      const manifest = {
        id: "/",
        name,
        short_name: name,
        description,
        lang: language,
        start_url: "/",
        display: "standalone",
        background_color: "#f6f1e5",
        theme_color: "#0f3556",
        icons: [
          icon(urls["icon-192.png"], 192, "any"),
          icon(urls["icon-512.png"], 512, "any"),
          icon(urls["icon-512.png"], 512, "maskable"),
        ],
      };
      return c.body(JSON.stringify(manifest), 200, { "Content-Type": "application/manifest+json" });
    });
}
