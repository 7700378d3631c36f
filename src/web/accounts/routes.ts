import { Hono } from "hono";
import { z } from "zod";
import { type Done, QUESTIONS, type Question } from "../../../views/accounts/page.tsx";
import type { Account, Sessions } from "../../features/accounts/index.ts";
import { jsonPieces } from "../../platform/json-pieces.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import type { QueueParts } from "../http/page-queue.ts";
import { goTo } from "../http/responses.tsx";
import { streamedBody } from "../http/streamed-body.ts";
import type { Streams } from "../matches/streams/streams.ts";
import { type MailParts, mailOldAddress } from "./mails.ts";
import { type AccountPageParts, finishWith, refuseField, showCodePage } from "./responses.tsx";
import { requirePlayer, signOut } from "./session.ts";

const nameForm = z.object({ name: textField });
const confirmForm = z.object({ confirmed: checkboxField, about: z.string().optional() });

type Handler = (c: WebContext) => Promise<Response>;

interface Parts extends AccountPageParts, MailParts, QueueParts {
  readonly sessions: Sessions;
  readonly streams: Streams;
}

export function accountRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const { accounts, sessions, accountData } = parts;

  /** Makes an action ask for confirmation. Signing out asks only if the account has no address to recover it with. */
  function askingFirst(question: Question, act: (c: WebContext, player: Account) => Promise<Done>): Handler {
    return async (c) => {
      const { player } = c.var;
      if (!player) return goTo(c, "/account");
      const harmless = question.startsWith("sign-out") && player.email !== null;
      const { confirmed, about } = await readForm(c, confirmForm);
      // Another tab may have signed in to a different account since the question was asked.
      const agreed = confirmed && (about === undefined || about === hashOf(player.id));
      if (!harmless && !agreed) return goTo(c, `/account?ask=${question}`);
      const done = await act(c, player);
      await parts.streams.dropSignedOut();
      return finishWith(c, done);
    };
  }

  const unlink = askingFirst("unlink", async (c, player) => {
    await accounts.setAddress(player.id, null);
    mailOldAddress(c, parts, "removed", player);
    return "unlinked";
  });
  const signOutHere = askingFirst("sign-out", async (c) => {
    await signOut(c, sessions);
    return "signed-out";
  });
  const signOutEverywhere = askingFirst("sign-out-everywhere", async (c, player) => {
    await sessions.endAll(player.id);
    await signOut(c, sessions);
    return "signed-out";
  });
  const erase = askingFirst("delete", async (c, player) => {
    await accountData.erase(player);
    await signOut(c, sessions);
    return "deleted";
  });

  return new Hono<Env>()
    .get("/account", guard.page(), (c) => {
      const { done, ask } = c.req.query();
      return showCodePage(c, parts, "/account", {
        done: stillTrue(c.var.player).find((news) => news === done),
        question: QUESTIONS.find((question) => question === ask),
      });
    })
    .get("/account/data", guard.page({ limit: "downloads" }), async (c) => {
      if (!c.var.player) return goTo(c, "/account");
      return c.body(streamedBody(c, parts, jsonPieces(await accountData.download(c.var.player))), 200, {
        "Content-Type": "application/json; charset=utf-8",
        "Content-Disposition": 'attachment; filename="flotilla.json"',
      });
    })
    .post("/account/name", guard.guestForm(), async (c) => {
      const { name: text } = await readForm(c, nameForm);
      const name = await parts.names.parseFor(c.var.player, text);
      if (!name.ok) return refuseField(c, parts, "/account", { field: "name", text }, name.refusal);
      await accounts.rename((await requirePlayer(c)).id, name.value);
      return finishWith(c, "name");
    })
    .post("/account/unlink", guard.form({ whileSuspended: true }), unlink)
    .post("/account/sign-out", guard.publicForm(), signOutHere)
    .post("/account/sign-out-everywhere", guard.publicForm(), signOutEverywhere)
    .post("/account/delete", guard.form({ whileSuspended: true }), erase);
}

/** Returns the `done` values that are true of this account, so that reloading an old tab shows no stale message. */
function stillTrue(player: Account | undefined): Done[] {
  if (!player) return ["signed-out", "deleted"];
  return player.email === null ? ["name", "unlinked"] : ["name", "linked", "recovered"];
}
