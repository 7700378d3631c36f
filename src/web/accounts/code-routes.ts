import { Hono } from "hono";
import { z } from "zod";
import type { Account, Sessions } from "../../features/accounts/index.ts";
import { CODE_MINUTES, parseAddress } from "../../features/accounts/index.ts";
import type { Push } from "../../features/push/index.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Delivery } from "../../platform/mail/mailer.ts";
import { clientOf } from "../http/client-address.ts";
import type { Env, WebContext } from "../http/context.ts";
import { clearToken, readToken, writeToken } from "../http/cookies.ts";
import { checkboxField, readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";
import { type MailParts, mailCode, mailOldAddress } from "./mails.ts";
import {
  type AccountPageParts,
  type CodePage,
  codeRequest,
  finishWith,
  refuseField,
  showCodePage,
} from "./responses.tsx";
import { requirePlayer, sessionIdOf, signIn } from "./session.ts";

const addressForm = z.object({ email: textField });
const codeForm = z.object({ code: textField });
const switchForm = z.object({ stay: checkboxField, about: textField });

/** The cookie lasts long enough to enter the code, and as long again to confirm a switch of account. */
const COOKIE_SECONDS = 2 * CODE_MINUTES * 60;
const MAIL_WAIT_MS = 5000;

interface Parts extends AccountPageParts, MailParts {
  readonly sessions: Sessions;
  readonly push: Pick<Push, "unsubscribe">;
  readonly clock: Clock;
}

/** Proving an address by a mailed code: on `/account` to link it, and on `/recover` to sign in with it. */
export function codeRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const { codes, accounts, accountData, sessions, settings, clock } = parts;

  async function sendCode(c: WebContext, base: CodePage): Promise<Response> {
    const { email: text } = await readForm(c, addressForm);
    const address = parseAddress(text);
    if (!address) return refuseField(c, parts, base, { field: "email", text }, { reason: "bad-address" });
    const linker = base === "/account" ? await requirePlayer(c) : undefined;
    const issued = await codes.issue(address, linker?.id ?? null, clientOf(c, settings.trustProxy));
    if (!issued.ok) return refuseField(c, parts, base, { field: "email", text }, issued.refusal);

    const { token, code } = issued.value;
    const delivery = linker && (await awaitDelivery(mailCode(c, parts, "link", linker, { address, code }), token));
    if (delivery === "refused" || delivery === "failed")
      return refuseField(c, parts, base, { field: "email", text }, { reason: `mail-${delivery}` });

    const earlier = readToken(c, "flotilla-code");
    if (earlier) await codes.finish(earlier);
    writeToken(c, "flotilla-code", token, COOKIE_SECONDS);
    // An unknown address gets the same request, cookie and page. Its code is just never sent. So recovery must neither
    // wait for its mail nor show what became of it.
    const owner = linker ? undefined : await accounts.withAddress(address);
    if (owner) void mailCode(c, parts, "recover", owner, { address, code });
    return goTo(c, base);
  }

  /** Returns undefined if the mail server is slow. If the mail fails, however late, its code request is deleted. */
  function awaitDelivery(sending: Promise<Delivery>, token: string): Promise<Delivery | undefined> {
    return new Promise((resolve) => {
      const stop = clock.every(MAIL_WAIT_MS, () => resolve(undefined));
      void sending.then(async (delivery) => {
        await stop();
        // If the database is down, the code request expires by itself.
        if (delivery !== "sent") await codes.finish(token).catch(() => {});
        resolve(delivery);
      });
    });
  }

  async function confirm(c: WebContext, base: CodePage): Promise<Response> {
    const { code: text } = await readForm(c, codeForm);
    const request = await codeRequest(c, parts, base);
    if (!request) return gone(c, base);
    // On the second half of a double click the code is already proved, so show the question that follows it.
    if (request.proved && c.var.player) return goTo(c, base);
    const proved = await codes.prove(request.token, text);
    if (!proved.ok) return refuseField(c, parts, base, { field: "code", text }, proved.refusal);

    const { player } = c.var;
    if (base === "/account" && player && (await accounts.setAddress(player.id, request.address))) {
      if (player.email !== request.address) mailOldAddress(c, parts, "changed", player);
      await finish(c, request.token);
      return finishWith(c, "linked");
    }
    const asks =
      base === "/account" || (player && player.email !== request.address && (await hasSomethingToLose(player)));
    return asks ? goTo(c, base) : switchAccount(c, base, request.token);
  }

  async function hasSomethingToLose(player: Account): Promise<boolean> {
    return player.email === null && Object.values(await accountData.tally(player)).some((count) => count > 0);
  }

  async function answerQuestion(c: WebContext, base: CodePage): Promise<Response> {
    const { stay, about } = await readForm(c, switchForm);
    // Another tab may have answered this question already, or may have led to one about another address.
    if (about && c.var.player?.email === about) return finishWith(c, "recovered");
    const request = await codeRequest(c, parts, base);
    if (about && request && request.address !== about) return goTo(c, base);
    if (request?.proved && !stay) return switchAccount(c, base, request.token);
    if (!stay) return gone(c, base);
    if (request) await finish(c, request.token);
    return goTo(c, "/account");
  }

  async function switchAccount(c: WebContext, base: CodePage, token: string): Promise<Response> {
    const request = await codes.finish(token);
    const owner = request?.proved ? await accounts.withAddress(request.address) : undefined;
    clearToken(c, "flotilla-code");
    if (!owner) return gone(c, base);
    // A guest's session outlives the switch, and its pushes would go on coming to this browser.
    await parts.push.unsubscribe(sessionIdOf(c) ?? "");
    await signIn(c, sessions, owner.id);
    return finishWith(c, "recovered");
  }

  async function finish(c: WebContext, token: string): Promise<void> {
    await codes.finish(token);
    clearToken(c, "flotilla-code");
  }

  // Once the request is gone the page has no code field, so the message is shown beside the address field.
  function gone(c: WebContext, base: CodePage): Promise<Response> {
    return refuseField(c, parts, base, { field: "email", text: "" }, { reason: "code-gone" });
  }

  return new Hono<Env>()
    .post("/account/code", guard.guestForm({ whileSuspended: true }), (c) => sendCode(c, "/account"))
    .post("/account/confirm", guard.form({ whileSuspended: true }), (c) => confirm(c, "/account"))
    .post("/account/switch", guard.form({ whileSuspended: true }), (c) => answerQuestion(c, "/account"))
    .get("/recover", guard.page(), (c) => showCodePage(c, parts, "/recover"))
    .post("/recover/code", guard.publicForm(), (c) => sendCode(c, "/recover"))
    .post("/recover/confirm", guard.publicForm(), (c) => confirm(c, "/recover"))
    .post("/recover/switch", guard.publicForm(), (c) => answerQuestion(c, "/recover"));
}
