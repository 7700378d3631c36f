import type { JSX } from "hono/jsx/jsx-runtime";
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

// Mail programs drop style sheets, SVG and most layout, so the styles are inline and the pictures are table cells.
const TABLE = { role: "presentation", cellpadding: "0", cellspacing: "0", border: 0 } as const;
const DISPLAY = "Fraunces,Georgia,serif";
const TEXT = "Figtree,system-ui,'Segoe UI',Helvetica,Arial,sans-serif";

/** A plain colour comes first, for the programs that drop a gradient. */
const NIGHT = "background-color:#0f3556;background-image:linear-gradient(160deg,#0a1724,#11436e 60%,#1d6498)";

const WRECK = "border:solid #ffb59a;border-width:2px 0;background:#33262b;color:#ff8a54;line-height:24px";

/** A row of a sea: two misses, and a sunk ship with clear water at each end. */
const SHOTS = ["", "○", "", "·", "×", "×", "×", "·", "", "○"] as const;

function Block({ width, height, style }: { width: number; height: number; style: string }): JSX.Element {
  return <div style={`width:${width}px;height:${height}px;font-size:0;line-height:0;${style}`} />;
}

function Wordmark({ name }: { name: string }): JSX.Element {
  const swallowtail = "border:solid #e2472f;border-width:9px 7px 9px 9px;border-right-color:transparent";
  return (
    <table {...TABLE}>
      <tr valign="top">
        <td>
          <Block width={3} height={34} style="border-radius:2px;background:#f6f1e5" />
        </td>
        <td style="padding-top:2px">
          <Block width={10} height={18} style="background:#ffd23f" />
        </td>
        <td style="padding:2px 10px 0 0">
          <Block width={0} height={0} style={swallowtail} />
        </td>
        <td>
          <h1 style={`margin:0;color:#ffffff;font:600 30px/34px ${DISPLAY}`}>{name}</h1>
        </td>
      </tr>
    </table>
  );
}

function SeaRow(): JSX.Element {
  const cell = "height:36px;border-top:1px solid #3a7aa8;font:700 24px/36px Arial,sans-serif";
  const water = "border-right:1px solid #3a7aa8;color:#cfeaf6";
  const wreck = (at: number): string => {
    const [stern, bow] = [SHOTS[at - 1] === "×" ? 0 : 8, SHOTS[at + 1] === "×" ? 0 : 18];
    return `border-radius:${stern}px ${bow}px ${bow}px ${stern}px;${WRECK}`;
  };
  return (
    <table {...TABLE} width="100%" aria-hidden="true" style="background:#1d6498">
      <tr>
        {SHOTS.map((mark, at) => (
          <td width="10%" align="center" style={mark === "×" ? cell : `${cell};${water}`}>
            {mark === "×" ? <div style={wreck(at)}>{mark}</div> : mark}
          </td>
        ))}
      </tr>
    </table>
  );
}

function compose({ site }: Messages, { subject, lead, code, notes, link }: Content): MailContent {
  const html = (
    <html lang={site.language}>
      <head>
        <meta name="viewport" content="width=device-width,initial-scale=1" />
      </head>
      <body style="margin:0;padding:24px 10px;background:#f6f1e5">
        {/* An inbox shows the first words of a mail, which would otherwise be the marks of the sea. */}
        <div style="display:none">{lead}</div>
        <table {...TABLE} width="100%" align="center" style="max-width:460px;table-layout:fixed">
          <tr>
            <td style={`padding:28px 22px 24px;border-radius:18px 18px 0 0;${NIGHT}`}>
              <Wordmark name={site.name} />
            </td>
          </tr>
          <tr>
            <td>
              <SeaRow />
            </td>
          </tr>
          <tr>
            <td
              style={`padding:24px 22px;border:1px solid #ddd3bd;border-top:0;border-radius:0 0 18px 18px;background:#fffdf7;color:#12263a;font:16px/1.5 ${TEXT};word-wrap:break-word`}
            >
              <p style={`margin:0 0 18px;font:600 20px/1.3 ${DISPLAY}`}>{lead}</p>
              {code && (
                <p
                  translate="no"
                  style={`margin:0 0 18px;padding:16px 0;border-radius:14px;background:#0f3556;color:#ffd23f;font:700 36px/1.2 ${TEXT};letter-spacing:3px;text-align:center;white-space:nowrap`}
                >
                  {code}
                </p>
              )}
              {notes.map((note) => (
                <p style="margin:0 0 10px;color:#55657a">{note}</p>
              ))}
              {link && (
                <a href={link} style="color:#11436e;font-weight:600">
                  {link}
                </a>
              )}
            </td>
          </tr>
        </table>
      </body>
    </html>
  );
  return {
    subject,
    text: `${[finishText(lead), code, ...notes, link].filter(Boolean).join("\n\n")}\n`,
    html: `<!doctype html>${finishHtml(String(html))}`,
  };
}
