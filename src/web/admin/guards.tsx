import { z } from "zod";
import { SignInPage } from "../../../views/admin/sign-in-page.tsx";
import { LONGEST } from "../../../views/admin/site-page.tsx";
import type { AdminSessions } from "../../features/admin/index.ts";
import type { WebContext } from "../http/context.ts";
import { readToken } from "../http/cookies.ts";
import { readForm } from "../http/forms.ts";
import { extended, type Guard, type Guards } from "../http/guards.ts";
import { inEnglish } from "../http/language.ts";
import { MOST_ADMIN_BODY_BYTES, MOST_ADMIN_FIELD_LENGTH } from "../http/limits/figures.ts";

const TYPED_FIELDS = ["reason", "email", ...Object.keys(LONGEST)];
/** A form's address begins with that of its page. */
const PAGE_OF_FORM = /^\/admin\/(site|players\/\w+)/;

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
      if (c.req.method === "POST")
        return c.html(
          <SignInPage page={page} back={PAGE_OF_FORM.exec(c.req.path)?.[0]} unsent={await typedTexts(c)} />,
          403,
        );
      return c.html(<SignInPage page={page} back={c.req.path + page.query} />, c.req.path === "/admin" ? 200 : 403);
    });

  return {
    page: () => signedIn(guard.page()),
    form: () => signedIn(guard.publicForm({ mostBytes: MOST_ADMIN_BODY_BYTES })),
  };
}

async function typedTexts(c: WebContext): Promise<string[]> {
  const fields = await readForm(c, z.record(z.string(), z.string()), MOST_ADMIN_FIELD_LENGTH);
  return TYPED_FIELDS.flatMap((name) => fields[name] || []);
}
