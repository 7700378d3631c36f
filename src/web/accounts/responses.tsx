import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { CodeStep, RejectedField } from "../../../views/accounts/code-forms.tsx";
import { AccountPage, type Done, type Question, RecoverPage } from "../../../views/accounts/page.tsx";
import { explain } from "../../../views/messages/sentences.ts";
import type { AccountData } from "../../features/account-data/index.ts";
import type { Accounts, Codes } from "../../features/accounts/index.ts";
import { CODE_MINUTES, type CodeRefusal, type CodeRequest } from "../../features/accounts/index.ts";
import type { Blocks } from "../../features/blocks/index.ts";
import type { NameRefusal, Names } from "../../features/names/index.ts";
import type { Ladder } from "../../features/ratings/index.ts";
import type { Mailer } from "../../platform/mail/mailer.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { WebContext } from "../http/context.ts";
import { readToken } from "../http/cookies.ts";
import { goTo } from "../http/responses.tsx";
import { ticketFor } from "./tickets.ts";

export type CodePage = "/account" | "/recover";

/** The services that the account and recovery pages use. */
export interface AccountPageParts {
  readonly accounts: Accounts;
  readonly accountData: AccountData;
  readonly blocks: Blocks;
  readonly names: Names;
  readonly codes: Codes;
  readonly ladder: Ladder;
  readonly mailer: Mailer;
}

interface Extras {
  readonly rejected?: RejectedField;
  readonly done?: Done;
  readonly question?: Question;
}

/** This browser's request for a code, if it was made on that page and, for linking, by this very player. */
export async function codeRequest(
  c: WebContext,
  { codes }: AccountPageParts,
  base: CodePage,
): Promise<(CodeRequest & { token: string }) | undefined> {
  const token = readToken(c, "flotilla-code");
  const request = token === undefined ? undefined : await codes.find(token);
  const linksTo = base === "/recover" ? null : c.var.player?.id;
  return token !== undefined && request && request.linksTo === linksTo ? { ...request, token } : undefined;
}

async function progressOf(c: WebContext, parts: AccountPageParts, base: CodePage): Promise<CodeStep> {
  const request = await codeRequest(c, parts, base);
  if (!request) return { step: "address" };
  const { address, proved } = request;
  if (!proved) return { step: "code", address, minutes: CODE_MINUTES };
  const { player } = c.var;
  const owner = await parts.accounts.withAddress(address);
  if (!player || !owner) return { step: "address" };
  const from = { name: player.ownName, email: player.email, tally: await parts.accountData.tally(player) };
  return { step: "switch", address, to: owner.ownName, from };
}

export async function showCodePage(
  c: WebContext,
  parts: AccountPageParts,
  base: CodePage,
  { rejected, done, question }: Extras = {},
  status: ContentfulStatusCode = 200,
): Promise<Response> {
  const { player } = c.var;
  const shared = {
    page: { ...c.var.page, path: base },
    progress: await progressOf(c, parts, base),
    toOutbox: parts.mailer.toOutbox,
    rejected,
  };
  if (base === "/recover") return c.html(<RecoverPage {...shared} />, status);
  const asking = player &&
    question && {
      question,
      name: player.ownName,
      tally: await parts.accountData.tally(player),
      about: hashOf(player.id),
    };
  const rank = await parts.ladder.rankOf(player?.id);
  return c.html(
    <AccountPage
      {...shared}
      rank={rank}
      mayName={parts.names.mayChoose}
      blocked={player ? await parts.blocks.listOf(player.id) : []}
      account={player}
      done={done}
      asking={asking}
      ticket={ticketFor(c)}
    />,
    status,
  );
}

export function refuseField(
  c: WebContext,
  parts: AccountPageParts,
  base: CodePage,
  typed: Omit<RejectedField, "message">,
  refusal: NameRefusal | CodeRefusal,
): Promise<Response> {
  if ("minutes" in refusal) c.header("Retry-After", String(refusal.minutes * 60));
  const rejected = { ...typed, message: explain(c.var.page.t.account.refusals, refusal) };
  const status = refusal.reason === "mail-failed" ? 503 : 422;
  return showCodePage(c, parts, base, { rejected }, "minutes" in refusal ? 429 : status);
}

export function finishWith(c: WebContext, done: Done): Response {
  return goTo(c, `/account?done=${done}`);
}
