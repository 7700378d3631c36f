import { Hono } from "hono";
import { z } from "zod";
import { LONGEST, SitePage } from "../../../views/admin/site-page.tsx";
import type { Admin } from "../../features/admin/index.ts";
import type { AdminAction } from "../../features/admin-log/index.ts";
import type { Site } from "../../features/site/index.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm, rowNumberField, textField } from "../http/forms.ts";
import { MOST_ADMIN_FIELD_LENGTH } from "../http/limits/figures.ts";
import { goTo } from "../http/responses.tsx";
import type { AdminGuards } from "./guards.tsx";
import { oneLine, plainText } from "./typed-text.ts";

const longText = textField.transform(plainText);

const announcementForm = z.object({ announcement: textField.transform(oneLine) });
const wordsForm = z.object({ refusedWords: longText, allowedWords: longText });
const textsForm = z.object({ aboutText: longText, privacyText: longText });
const drainingForm = z.object({ draining: checkboxField });

type Texts = Partial<Record<keyof typeof LONGEST, string>>;

export interface SiteParts {
  readonly admin: Admin;
  readonly site: Site;
  /** Checks the stored names against the filter as it now is, and returns how many that has hidden. */
  readonly screenNames: () => Promise<number>;
}

export function siteRoutes(guard: AdminGuards, { admin, site, screenNames }: SiteParts): Hono<Env> {
  const saving =
    (form: z.ZodType<Texts>, action: AdminAction["action"]) =>
    async (c: WebContext): Promise<Response> => {
      const texts = await readForm(c, form, MOST_ADMIN_FIELD_LENGTH);
      const tooLong = (Object.keys(texts) as (keyof Texts)[]).find(
        (field) => (texts[field]?.length ?? 0) > LONGEST[field],
      );
      if (tooLong) {
        const page = { ...c.var.page, path: "/admin/site" };
        return c.html(<SitePage page={page} options={{ ...site.options(), ...texts }} tooLong={tooLong} />, 422);
      }
      await admin.logAction(action);
      await site.change(texts);
      const hidden = await screenNames();
      return goTo(c, action === "change-words" ? `/admin/site?done&hidden=${hidden}` : "/admin/site?done");
    };

  return new Hono<Env>()
    .get("/admin/site", guard.page(), (c) =>
      c.html(
        <SitePage
          page={c.var.page}
          options={site.options()}
          done={c.req.query("done") !== undefined}
          hidden={rowNumberField.safeParse(c.req.query("hidden")).data}
        />,
      ),
    )
    .post("/admin/site/announcement", guard.form(), saving(announcementForm, "announce"))
    .post("/admin/site/words", guard.form(), saving(wordsForm, "change-words"))
    .post("/admin/site/texts", guard.form(), saving(textsForm, "change-texts"))
    .post("/admin/site/draining", guard.form(), async (c) => {
      const { draining } = await readForm(c, drainingForm);
      await admin.logAction(draining ? "stop-new-matches" : "allow-new-matches");
      await site.change({ draining });
      return goTo(c, "/admin/site?done");
    });
}
