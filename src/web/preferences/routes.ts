import { Hono } from "hono";
import { setCookie } from "hono/cookie";
import { z } from "zod";
import type { CookieName } from "../../../views/privacy/cookies.ts";
import type { Push } from "../../features/push/index.ts";
import { sessionIdOf } from "../accounts/session.ts";
import { goBack } from "../http/back.ts";
import type { Env, WebContext } from "../http/context.ts";
import { readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { LANGUAGE_COOKIE, languageFor } from "../http/language.ts";
import { THEME_COOKIE } from "../http/page-context.ts";
import { ProblemError } from "../http/responses.tsx";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const themeForm = z.object({ theme: z.enum(["light", "dark"]), back: textField });
const languageForm = z.object({ language: textField, back: textField });

function remember(c: WebContext, cookie: CookieName, value: string, back: string): Response {
  setCookie(c, cookie, value, { sameSite: "Lax", path: "/", maxAge: YEAR_SECONDS });
  return goBack(c, back);
}

/** The theme and the language, which are kept in cookies and need no account. */
export function preferenceRoutes(guard: Guards, push: Pick<Push, "setLanguage">): Hono<Env> {
  return new Hono<Env>()
    .post("/theme", guard.publicForm(), async (c) => {
      const { theme, back } = await readForm(c, themeForm);
      return remember(c, THEME_COOKIE, theme, back);
    })
    .post("/language", guard.publicForm(), async (c) => {
      const { language, back } = await readForm(c, languageForm);
      const chosen = languageFor(language);
      if (!chosen) throw new ProblemError("bad-form");
      const sessionId = sessionIdOf(c);
      if (sessionId) await push.setLanguage(sessionId, chosen.site.language);
      return remember(c, LANGUAGE_COOKIE, chosen.site.language, back);
    });
}
