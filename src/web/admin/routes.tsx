import { Hono } from "hono";
import { z } from "zod";
import { SignInPage } from "../../../views/admin/sign-in-page.tsx";
import { ADMIN_SECONDS, type AdminSessions } from "../../features/admin/index.ts";
import { goBack } from "../http/back.ts";
import { clientOf } from "../http/client-address.ts";
import type { Env } from "../http/context.ts";
import { clearToken, readToken, writeToken } from "../http/cookies.ts";
import { readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { inEnglish } from "../http/language.ts";
import { goTo } from "../http/responses.tsx";
import { adminGuards } from "./guards.tsx";
import { type OverviewParts, overviewRoutes } from "./overview-routes.tsx";
import { type PlayerParts, playerRoutes } from "./player-routes.tsx";
import { type SiteParts, siteRoutes } from "./site-routes.tsx";

const signInForm = z.object({ token: textField, back: textField });

/** The operator's pages. With no `sessions`, because no ADMIN_TOKEN is set, there are none. */
export function adminRoutes(
  guard: Guards,
  sessions: AdminSessions | undefined,
  parts: OverviewParts & PlayerParts & SiteParts,
): Hono<Env> {
  if (!sessions) return new Hono<Env>();
  const admin = adminGuards(guard, sessions);

  return new Hono<Env>()
    .post("/admin/sign-in", guard.publicForm(), async (c) => {
      inEnglish(c);
      const { token, back } = await readForm(c, signInForm);
      const started = await sessions.start(token, clientOf(c, parts.settings.trustProxy));
      if (started.ok) {
        writeToken(c, "flotilla-admin", started.value, ADMIN_SECONDS);
        return goBack(c, back || "/admin");
      }
      const waitSeconds = started.refusal.reason === "too-many" ? Math.ceil(started.refusal.waitMs / 1000) : undefined;
      if (waitSeconds) c.header("Retry-After", String(waitSeconds));
      return c.html(<SignInPage page={c.var.page} back={back} refused={{ waitSeconds }} />, waitSeconds ? 429 : 403);
    })
    .post("/admin/sign-out", admin.form(), async (c) => {
      await sessions.end(readToken(c, "flotilla-admin") ?? "");
      clearToken(c, "flotilla-admin");
      return goTo(c, "/admin");
    })
    .route("/", overviewRoutes(admin, parts))
    .route("/", playerRoutes(admin, parts))
    .route("/", siteRoutes(admin, parts))
    .get("/admin/*", admin.page(), (c) => goTo(c, "/admin"));
}
