import { addressMail, codeMail } from "../../../views/accounts/mails.tsx";
import type { Account } from "../../features/accounts/index.ts";
import { CODE_MINUTES } from "../../features/accounts/index.ts";
import type { Delivery } from "../../platform/mail/mailer.ts";
import type { WebContext } from "../http/context.ts";
import type { PlayerServices } from "../player-services.ts";

interface Code {
  readonly address: string;
  readonly code: string;
}

export function mailCode(
  c: WebContext,
  { mailer, settings }: PlayerServices,
  purpose: "link" | "recover",
  { name }: Account,
  { address, code }: Code,
): Promise<Delivery> {
  return mailer.send(() => ({
    to: address,
    ...codeMail({ t: c.var.page.t, name, publicUrl: settings.publicUrl }, purpose, code, CODE_MINUTES),
  }));
}

/** Tells the address that the account had until now, if it had one. */
export function mailOldAddress(
  c: WebContext,
  { mailer, settings }: PlayerServices,
  what: "changed" | "removed",
  { name, email }: Account,
): void {
  if (!email) return;
  void mailer.send(() => ({
    to: email,
    ...addressMail({ t: c.var.page.t, name, publicUrl: settings.publicUrl }, what),
  }));
}
