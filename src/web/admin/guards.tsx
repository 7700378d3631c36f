import { SignInPage } from "../../../views/admin/sign-in-page.tsx";
import type { AdminSessions } from "../../features/admin/index.ts";
import { readToken } from "../http/cookies.ts";
import { extended, type Guard, type Guards } from "../http/guards.ts";
import { inEnglish } from "../http/language.ts";
import { MOST_ADMIN_BODY_BYTES } from "../http/limits/figures.ts";

/** A player's session counts for nothing with these, and neither does its lack. */
export interface AdminGuards {
  page(): Guard;
  form(): Guard;
}

export function adminGuards(guard: Guards, sessions: AdminSessions): AdminGuards {
  const signedIn = (outer: Guard): Guard =>
    extended(outer, async (c, next) => {
      inEnglish(c);
      if (await sessions.isOpen(readToken(c, "flotilla-admin"))) return void (await next());
      const { page } = c.var;
      if (c.req.method === "POST") return c.html(<SignInPage page={page} unsent />, 403);
      return c.html(<SignInPage page={page} back={c.req.path} />, c.req.path === "/admin" ? 200 : 403);
    });

  return {
    page: () => signedIn(guard.page()),
    form: () => signedIn(guard.publicForm({ mostBytes: MOST_ADMIN_BODY_BYTES })),
  };
}
