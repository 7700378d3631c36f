import { mkdir, rename, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createTransport } from "nodemailer";
import { errorCode } from "./errors.ts";
import type { Log } from "./log.ts";
import type { Settings } from "./settings.ts";
import { newToken } from "./tokens.ts";

export interface Mail {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  readonly html: string;
}

export interface Mailer {
  /** Whether mail only reaches the outbox, where the server's operator has to find it. */
  readonly toOutbox: boolean;
  /** Even the writing waits until the page has been answered, whose speed would otherwise show that mail was sent. */
  send(write: () => Mail): void;
  /** Waits until every mail has been handed over or has failed. */
  settled(): Promise<void>;
}

const PATIENCE_MS = 15_000;

export function createMailer({ smtpUrl, mailFrom, dataDir }: Settings, log: Log): Mailer {
  const deliver = smtpUrl ? overSmtp(smtpUrl) : intoOutbox(resolve(dataDir, "outbox"), log);
  const sending = new Set<Promise<void>>();
  return {
    toOutbox: !smtpUrl,
    send(write) {
      const sent = nextTurn()
        .then(write)
        // As an object, the address cannot be read as a list of several.
        .then(({ to, ...content }) => deliver({ ...content, from: mailFrom, to: { name: "", address: to } }))
        .catch((error: unknown) => {
          // The server's own words may quote the address. Without any, the code alone is too vague to act on.
          const { response, responseCode } = error as { response?: string; responseCode?: number };
          const err = response === undefined ? error : undefined;
          log.error({ code: errorCode(error), responseCode, err }, "A mail could not be sent");
        })
        .finally(() => sending.delete(sent));
      sending.add(sent);
    },
    settled: async () => void (await Promise.all(sending)),
  };
}

type Deliver = (message: Omit<Mail, "to"> & { from: string; to: { name: string; address: string } }) => Promise<void>;

function overSmtp(url: string): Deliver {
  const transport = createTransport({
    url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  });
  return async (message) => void (await transport.sendMail(message));
}

function intoOutbox(folder: string, log: Log): Deliver {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: "windows" });
  return async (message) => {
    const name = join(folder, `${new Date().toISOString().replaceAll(":", "-")}-${newToken().slice(0, 6)}`);
    await mkdir(folder, { recursive: true });
    // It holds a code that opens an account, and appears whole or not at all.
    await writeFile(`${name}.tmp`, (await transport.sendMail(message)).message, { mode: 0o600 });
    await rename(`${name}.tmp`, `${name}.eml`);
    log.info({ file: `${name}.eml` }, "SMTP_URL is not set, so a mail was written to the outbox");
  };
}
