import { Hono } from "hono";
import { setCookie } from "hono/cookie";
import { z } from "zod";
import { goTo } from "../answers.tsx";
import { readForm, textField } from "../forms.ts";
import { THEME_COOKIE } from "../middleware/page.ts";
import type { Env } from "../services.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const themeForm = z.object({ theme: z.enum(["light", "dark"]), back: textField });

export function themeRoutes(): Hono<Env> {
  return new Hono<Env>().post("/theme", async (c) => {
    const { theme, back } = await readForm(c, themeForm);
    setCookie(c, THEME_COOKIE, theme, { sameSite: "Lax", path: "/", maxAge: YEAR_SECONDS });
    return goTo(c, /^(\/[\w-]+)+$/.test(back) ? back : "/");
  });
}
