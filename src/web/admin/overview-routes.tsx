import { Hono } from "hono";
import { z } from "zod";
import { LogPage } from "../../../views/admin/log-page.tsx";
import { OverviewPage, type TestMail } from "../../../views/admin/overview-page.tsx";
import { parseAddress } from "../../features/accounts/index.ts";
import type { Admin } from "../../features/admin/index.ts";
import type { Reports } from "../../features/reports/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Settings } from "../../platform/config/settings.ts";
import type { Mailer } from "../../platform/mail/mailer.ts";
import type { Env, WebContext } from "../http/context.ts";
import { readForm, rowNumberField, textField } from "../http/forms.ts";
import type { AdminGuards } from "./guards.tsx";
import { warningsFor } from "./warnings.ts";

const DAYS_SHOWN = 28;

const TEST_TEXT = "This server can send mail, so players can recover their accounts.";

const mailForm = z.object({ email: textField });

export interface OverviewParts {
  readonly admin: Admin;
  readonly reports: Reports;
  readonly mailer: Mailer;
  readonly settings: Settings;
  readonly clock: Clock;
  readonly version: string;
}

export function overviewRoutes(guard: AdminGuards, parts: OverviewParts): Hono<Env> {
  const { admin, reports, mailer, settings, clock, version } = parts;

  async function show(c: WebContext, testMail?: TestMail): Promise<Response> {
    const status = await admin.status();
    const isForwarded = ["X-Forwarded-For", "X-Forwarded-Proto", "Forwarded"].some((name) => c.req.header(name));
    return c.html(
      <OverviewPage
        page={{ ...c.var.page, path: "/admin" }}
        activity={await admin.activity(DAYS_SHOWN)}
        reported={await reports.count()}
        warnings={warningsFor({ settings, status, isForwarded, now: clock.now() })}
        status={status}
        version={version}
        testMail={testMail}
      />,
    );
  }

  return new Hono<Env>()
    .get("/admin", guard.page(), (c) => show(c))
    .post("/admin/test-mail", guard.form(), async (c) => {
      const { email } = await readForm(c, mailForm);
      const to = parseAddress(email);
      if (!to) return show(c, { email, sent: false, answer: "That is not an email address." });
      await admin.logAction("test-mail");
      const mail = { to, subject: "A test from Flotilla", text: TEST_TEXT, html: `<p>${TEST_TEXT}</p>` };
      return show(c, { email, ...(await mailer.probe(mail)) });
    })
    .get("/admin/log", guard.page(), async (c) => {
      const before = rowNumberField.safeParse(c.req.query("before")).data;
      return c.html(<LogPage page={c.var.page} {...(await admin.log(before))} />);
    });
}
