import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished } from "vitest";
import type { Database } from "../../src/platform/db/database.ts";
import { type SiteOptions, startSite } from "./site.ts";
import type { Visitor } from "./visitor.ts";

export const codeIn = (mail: Email) => /^\d{8}$/m.exec(mail.text.replaceAll("\r", ""))?.[0] as string;

/** A real SMTP server on loopback, which ends with the test. */
export async function startMailbox({ selfSigned = false } = {}) {
  const mails: (Email & { recipients: string[]; greeting: string })[] = [];
  let taken = 0;
  const server = new SMTPServer({
    disabledCommands: selfSigned ? ["AUTH"] : ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    logger: false,
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith("bounce") ? new Error(`No mailbox for ${address}`) : undefined),
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      mails.push({
        ...(await PostalMime.parse(await buffer(stream))),
        greeting: hostNameAppearsAs,
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      done();
    },
  });
  // A client that refuses the certificate hangs up in the handshake.
  if (selfSigned) server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    mails,
    async next() {
      await expect.poll(() => mails.length).toBeGreaterThan(taken);
      return mails[taken++];
    },
  };
}

export async function startSiteWithMail(database: Database, options: SiteOptions = {}) {
  const mailbox = await startMailbox();
  const site = await startSite(database, { ...options, env: { SMTP_URL: mailbox.url, ...options.env } });

  /** Requests a code on that page, and returns the code from the mail that arrives. */
  async function askCode(visitor: Visitor, page: "/account" | "/recover", email: string) {
    await visitor.open(page);
    await visitor.press("Send code", { email });
    return codeIn(await mailbox.next());
  }

  async function prove(visitor: Visitor, page: "/account" | "/recover", email: string) {
    return visitor.press("Confirm", { code: await askCode(visitor, page, email) });
  }

  async function linked(name: string, email: string) {
    const player = site.visitor();
    await player.open("/account");
    await player.press("Save name", { name });
    await prove(player, "/account", email);
    return player;
  }

  return { ...site, mailbox, askCode, prove, linked };
}
