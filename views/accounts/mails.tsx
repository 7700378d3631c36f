import type { Messages } from "../messages/messages.ts";
import { finishHtml, finishText, literal } from "../ui/literals.ts";

export interface MailContent {
  readonly subject: string;
  readonly text: string;
  readonly html: string;
}

interface Content {
  readonly subject: string;
  readonly lead: string;
  readonly code?: string;
  readonly notes: readonly string[];
  /** The link is built from PUBLIC_URL alone, never from a request. Opening it changes nothing. */
  readonly link: string | undefined;
}

type Sender = { readonly t: Messages; readonly name: string; readonly publicUrl: string | undefined };

export function codeMail(
  { t, name, publicUrl }: Sender,
  purpose: "link" | "recover",
  code: string,
  minutes: number,
): MailContent {
  const link = publicUrl && publicUrl + (purpose === "link" ? "/account" : "/recover");
  const notes = [t.mail.lasts(minutes), t.mail.notYou];
  return compose(t, { subject: t.mail[`${purpose}Subject`], lead: t.mail[purpose](literal(name)), code, notes, link });
}

export function addressMail({ t, name, publicUrl }: Sender, what: "changed" | "removed"): MailContent {
  const notes = [t.mail.changedDetail, t.mail.changedNotYou];
  return compose(t, {
    subject: t.mail.changedSubject,
    lead: t.mail[what](literal(name)),
    notes,
    link: publicUrl && `${publicUrl}/account`,
  });
}

// Mail programs drop style sheets, so here alone the styles are inline.
function compose({ site }: Messages, { subject, lead, code, notes, link }: Content): MailContent {
  const html = (
    <html lang={site.language}>
      <body style="margin:0;padding:24px;background:#f6f1e5;color:#12263a;font:16px/1.5 system-ui,sans-serif">
        <div style="max-width:28em;margin:auto;padding:24px;border-radius:16px;background:#fffdf7">
          <h1 style="margin:-24px -24px 20px;padding:20px 24px;border-radius:16px 16px 0 0;border-bottom:4px solid #ffd23f;background:#11436e;color:#fff;font:600 26px Georgia,serif">
            {site.name}
          </h1>
          <p>{lead}</p>
          {code && (
            <p
              translate="no"
              style="padding:12px;border-radius:12px;background:#f6f1e5;font:600 32px monospace;letter-spacing:4px;text-align:center"
            >
              {code}
            </p>
          )}
          {notes.map((note) => (
            <p style="color:#55657a">{note}</p>
          ))}
          {link && <a href={link}>{link}</a>}
        </div>
      </body>
    </html>
  );
  return {
    subject,
    text: `${[finishText(lead), code, ...notes, link].filter(Boolean).join("\n\n")}\n`,
    html: `<!doctype html>${finishHtml(String(html))}`,
  };
}
