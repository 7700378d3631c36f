import { addressMail, codeMail } from "../../../views/accounts/mails.tsx";
import type { Account } from "../../features/accounts/index.ts";
import { CODE_MINUTES } from "../../features/accounts/index.ts";
import type { Settings } from "../../platform/config/settings.ts";
import type { Delivery, Mailer } from "../../platform/mail/mailer.ts";
import type { WebContext } from "../http/context.ts";

export interface MailParts {
  readonly mailer: Mailer;
  readonly settings: Settings;
}

interface Code {
  readonly address: string;
  readonly code: string;
}

export function mailCode(
  c: WebContext,
  { mailer, settings }: MailParts,
  purpose: "link" | "recover",
  { ownName: name }: Account,
  { address, code }: Code,
): Promise<Delivery> {
  return mailer.send(() => ({
    to: address,
    ...codeMail({ t: c.var.page.t, name, publicUrl: settings.publicUrl }, purpose, code, CODE_MINUTES),
  }));
}

/** Notifies the account's previous address, if it had one. */
export function mailOldAddress(
  c: WebContext,
  { mailer, settings }: MailParts,
  what: "changed" | "removed",
  { ownName: name, email }: Account,
): void {
  if (!email) return;
  void mailer.send(() => ({
    to: email,
    ...addressMail({ t: c.var.page.t, name, publicUrl: settings.publicUrl }, what),
  }));
}
