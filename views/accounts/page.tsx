import type { JSX } from "hono/jsx/jsx-runtime";
import type { Tally } from "../../src/features/account-data/index.ts";
import type { Account } from "../../src/features/accounts/index.ts";
import type { Block } from "../../src/features/blocks/index.ts";
import type { Rank } from "../../src/features/ratings/index.ts";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { Ticket } from "../lobby/forms.tsx";
import type { Messages } from "../messages/messages.ts";
import { OwnRating } from "../ratings/own-rating.tsx";
import { BlockedList } from "../reports/blocked-list.tsx";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { literal } from "../ui/literals.ts";
import { Radar } from "../ui/radar.tsx";
import { CodeForms, type CodeFormsProps, Field } from "./code-forms.tsx";

export type Done = keyof Messages["account"]["done"];

export const QUESTIONS = ["unlink", "sign-out", "sign-out-everywhere", "delete"] as const;
export type Question = (typeof QUESTIONS)[number];

interface Asking {
  readonly question: Question;
  readonly name: string;
  readonly tally: Tally;
  readonly about: string;
}

interface AccountProps extends Omit<CodeFormsProps, "t" | "base"> {
  readonly page: PageContext;
  readonly account: Pick<Account, "name" | "ownName" | "email"> | undefined;
  /** False on a server that allows no chosen names. */
  readonly mayName: boolean;
  readonly blocked: readonly Block[];
  readonly rank: Rank;
  readonly done?: Done;
  /** What the player is being asked to confirm, and what is at stake. */
  readonly asking?: Asking;
}

export function AccountPage({
  page,
  account,
  mayName,
  blocked,
  rank,
  done,
  asking,
  ...forms
}: AccountProps): JSX.Element {
  const { t } = page;
  const words = t.account;
  const recoverLink = <a href="/recover">{words.recoverLink}</a>;
  return (
    <Layout page={page} title={t.site.title(words.title)} styles="accounts.css">
      <main class="narrow">
        <h1>{words.title}</h1>
        {done && (
          <p class="done" role="status">
            {words.done[done]}
          </p>
        )}
        {!account && (
          <p>
            {words.noAccount} {recoverLink}
          </p>
        )}
        <section class="card">
          <h2>{words.nameTitle}</h2>
          <p>{account && account.name !== account.ownName ? words.masked(literal(account.name)) : words.nameDetail}</p>
          {mayName ? (
            <form method="post" action="/account/name" class="typed">
              <Ticket ticket={forms.ticket} />
              <Field
                name="name"
                label={words.nameLabel}
                value={account?.ownName}
                button={words.saveName}
                rejected={forms.rejected}
              />
            </form>
          ) : (
            <p>{words.refusals["name-given"]({ reason: "name-given" })}</p>
          )}
        </section>
        <section class="card">
          <h2>{words.emailTitle}</h2>
          <p>{account?.email ? words.linked(account.email) : account ? words.unlinked : words.whyLink}</p>
          <CodeForms
            {...forms}
            t={t}
            base="/account"
            label={account?.email ? words.newEmailLabel : words.emailLabel}
            urgent={false}
          />
          <div class="row">
            {account?.email && asking?.question !== "unlink" && <Press action="unlink" label={words.removeEmail} />}
            {account && recoverLink}
          </div>
        </section>
        <OwnRating rank={rank} t={t} />
        {blocked.length > 0 && <BlockedList blocked={blocked} t={t} />}
        {account && (
          <section class="card">
            <h2>{words.dataTitle}</h2>
            <div class="row">
              <a class="button" href="/account/data" download>
                {words.download}
              </a>
              {asking?.question !== "sign-out" && <Press action="sign-out" label={words.signOut} />}
              {asking?.question !== "sign-out-everywhere" && (
                <Press action="sign-out-everywhere" label={words.signOutEverywhere} />
              )}
              {asking?.question !== "delete" && <Press action="delete" label={words.delete} />}
            </div>
          </section>
        )}
        {asking && <Ask {...asking} t={t} />}
      </main>
    </Layout>
  );
}

function Press({ action, label }: { action: string; label: string }): JSX.Element {
  return (
    <form method="post" action={`/account/${action}`}>
      <button type="submit" class="button">
        {label}
      </button>
    </form>
  );
}

function Ask({ question, name, tally, about, t: { account } }: Asking & { t: Messages }): JSX.Element {
  const words = {
    unlink: { title: account.removeTitle, detail: account.removeDetail, yes: account.removeEmail },
    "sign-out": { title: account.signOutTitle, detail: account.signOutDetail(tally), yes: account.signOut },
    "sign-out-everywhere": {
      title: account.signOutTitle,
      detail: account.signOutDetail(tally),
      yes: account.signOutEverywhere,
    },
    delete: { title: account.deleteTitle(literal(name)), detail: account.deleteDetail(tally), yes: account.delete },
  }[question];
  const form = { method: "post", action: `/account/${question}` };
  return <ConfirmDialog name={question} {...words} no={account.keep} form={form} page="/account" about={about} open />;
}

export function RecoverPage({
  page,
  ...forms
}: Omit<CodeFormsProps, "t" | "base"> & { page: PageContext }): JSX.Element {
  const { t } = page;
  return (
    <Layout page={page} title={t.site.title(t.account.recoverTitle)} styles="accounts.css">
      <main class="card scene alone">
        <Radar still={forms.progress.step !== "code"} />
        <div>
          <h1>{t.account.recoverTitle}</h1>
          {forms.progress.step === "address" && <p>{t.account.recoverDetail}</p>}
          <CodeForms {...forms} t={t} base="/recover" label={t.account.emailLabel} urgent />
        </div>
      </main>
    </Layout>
  );
}
