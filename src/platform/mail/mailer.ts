import { mkdir, rename, writeFile } from "node:fs/promises";
import { isIP } from "node:net";
import { join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { domainToASCII } from "node:url";
import type { Transporter } from "nodemailer";
import type { Settings } from "../config/settings.ts";
import { errorCode, rootMessage } from "../errors.ts";
import type { Log } from "../log.ts";
import { newToken } from "../tokens.ts";

interface Mail {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  readonly html: string;
}

/** "refused" means that the mail server rejected the address for good, and "failed" is any other failure. */
export type Delivery = "sent" | "refused" | "failed";

export interface Mailer {
  /** Whether mail only reaches the outbox, where the server's operator has to find it. */
  readonly toOutbox: boolean;
  /**
   * Never rejects, so the caller need not wait. Even `write` runs on a later turn of the event loop, since the page's
   * response time would otherwise reveal that a mail was sent.
   */
  send(write: () => Mail): Promise<Delivery>;
  /** Sends a mail, and gives the mail server's own answer, or the reason why there was none. It logs nothing. */
  probe(mail: Mail): Promise<{ sent: boolean; answer: string }>;
  /** Waits until every mail has been handed over or has failed. */
  settled(): Promise<void>;
}

const TIMEOUT_MS = 15_000;

export function createMailer(settings: Settings, log: Log): Mailer {
  const { smtpUrl, mailFrom, dataDir } = settings;
  const deliver = smtpUrl ? overSmtp(smtpUrl, greetingName(settings)) : intoOutbox(resolve(dataDir, "outbox"), log);
  const sending = new Set<Promise<Delivery>>();
  // As an object, the address cannot be read as a list of several.
  const post = ({ to, ...content }: Mail): Promise<string> =>
    deliver({ ...content, from: mailFrom, to: { name: "", address: to } });
  return {
    toOutbox: !smtpUrl,
    send(write) {
      const sent = nextTurn()
        .then(write)
        .then(post)
        .then((): Delivery => "sent")
        .catch((error: unknown): Delivery => {
          // The mail server's reply may quote the address, so the error is logged only if there was no reply.
          const { response, responseCode, command } = error as {
            response?: string;
            responseCode?: number;
            command?: string;
          };
          const err = response === undefined ? error : undefined;
          log.error({ code: errorCode(error), responseCode, err }, "A mail could not be sent");
          return command === "RCPT TO" && Number(responseCode) >= 500 ? "refused" : "failed";
        })
        .finally(() => sending.delete(sent));
      sending.add(sent);
      return sent;
    },
    probe: (mail) =>
      post(mail).then(
        (answer) => ({ sent: true, answer }),
        (error: unknown) => ({ sent: false, answer: (error as { response?: string }).response ?? rootMessage(error) }),
      ),
    settled: async () => void (await Promise.all(sending)),
  };
}

type Deliver = (message: Omit<Mail, "to"> & { from: string; to: { name: string; address: string } }) => Promise<string>;

/** In a container Nodemailer would greet as [127.0.0.1], which some relays refuse. */
function greetingName({ publicUrl, mailFrom }: Settings): string | undefined {
  const host = publicUrl ? new URL(publicUrl).hostname : "";
  const sender = domainToASCII(/@([^@>]+)>?$/.exec(mailFrom)?.[1] ?? "");
  const domain = [host, sender].find((name) => name.includes(".") && !isIP(name));
  if (domain) return domain;
  if (host.startsWith("[")) return host.replace("[", "[IPv6:");
  return isIP(host) ? `[${host}]` : undefined;
}

// Nodemailer is loaded with the first mail, since it takes memory and many servers never send one.

function overSmtp(url: string, greeting: string | undefined): Deliver {
  const options = {
    url,
    name: new URL(url).searchParams.get("name") ?? greeting,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  let transport: Transporter | undefined;
  return async (message) => {
    const { createTransport } = await import("nodemailer");
    transport ??= createTransport(options);
    return (await transport.sendMail(message)).response ?? "";
  };
}

function intoOutbox(folder: string, log: Log): Deliver {
  return async (message) => {
    const { createTransport } = await import("nodemailer");
    const transport = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
    const name = join(folder, `${new Date().toISOString().replaceAll(":", "-")}-${newToken().slice(0, 6)}`);
    await mkdir(folder, { recursive: true });
    // The mail may hold a sign-in code, so only its owner may read it. The rename makes it appear whole.
    await writeFile(`${name}.tmp`, (await transport.sendMail(message)).message, { mode: 0o600 });
    await rename(`${name}.tmp`, `${name}.eml`);
    log.info({ file: `${name}.eml` }, "SMTP_URL is not set, so a mail was written to the outbox");
    return `SMTP_URL is not set, so the mail was written to ${name}.eml`;
  };
}
