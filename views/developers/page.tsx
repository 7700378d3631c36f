import type { JSX } from "hono/jsx/jsx-runtime";
import { NameError, NameField } from "../accounts/name-field.tsx";
import type { Rejected } from "../board/board-props.ts";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { SIGNED_IN, Ticket } from "../lobby/forms.tsx";
import type { Messages } from "../messages/messages.ts";
import { rangePath } from "../range/paths.ts";
import { DefinitionList } from "../ui/definition-list.tsx";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { literal } from "../ui/literals.ts";

export const DEVELOPERS_PATH = "/developers";

export const STARTERS = [
  { language: "Python", file: "bot.py", runner: "python3" },
  { language: "JavaScript", file: "bot.mjs", runner: "node" },
] as const;

const MODES = ["practice", "range", "room CODE", "tournament CODE"] as const;

interface OwnBot {
  readonly key: string;
  readonly name: string;
}

interface DevelopersProps {
  readonly page: PageContext;
  readonly origin: string;
  readonly bots: readonly OwnBot[];
  /** A token that has just been made. It is shown this once. */
  readonly fresh: { readonly name: string; readonly token: string } | undefined;
  readonly mayCreate: boolean;
  /** False on a server that allows no chosen names. */
  readonly mayName: boolean;
  readonly asksToDelete: OwnBot | undefined;
  readonly rejected: Rejected | undefined;
  readonly ticket: string;
}

export function DevelopersPage(props: DevelopersProps): JSX.Element {
  const { page, fresh, asksToDelete } = props;
  const { t } = page;
  const words = t.developers;
  return (
    <Layout page={page} title={t.site.title(words.title)} styles="prose.css">
      <main class="listing narrow prose">
        <header>
          <h1>{words.title}</h1>
          <p>{words.lead}</p>
        </header>
        {fresh && (
          <section class="card fresh" role="status">
            <h2>{words.tokenOf(literal(fresh.name))}</h2>
            <pre translate="no" data-token={fresh.token}>
              {fresh.token}
            </pre>
            <p>{words.shownOnce}</p>
          </section>
        )}
        <OwnBots {...props} />
        <Starters {...props} />
        <div class="row">
          <a class="button large" href={rangePath()}>
            {t.range.title}
          </a>
          <a class="button large" href={`${DEVELOPERS_PATH}/api`}>
            {words.reference}
          </a>
        </div>
        {asksToDelete && (
          <ConfirmDialog
            name="delete"
            title={words.deleteTitle(literal(asksToDelete.name))}
            detail={words.deleteDetail}
            no={t.account.keep}
            yes={words.delete}
            form={{ method: "post", action: `${DEVELOPERS_PATH}/${asksToDelete.key}/delete` }}
            page={DEVELOPERS_PATH}
            open
          />
        )}
      </main>
    </Layout>
  );
}

function OwnBots({ page: { t }, bots, mayCreate, mayName, rejected, ticket }: DevelopersProps): JSX.Element {
  const words = t.developers;
  return (
    <section class="card">
      <h2>{words.own}</h2>
      {bots.length > 0 && (
        <ul class="own-bots">
          {bots.map((bot) => (
            <BotRow bot={bot} t={t} />
          ))}
        </ul>
      )}
      {mayCreate || rejected ? (
        <form method="post" action={DEVELOPERS_PATH} class="typed">
          <Ticket ticket={ticket} />
          {mayName && <NameField label={words.name} rejected={rejected} />}
          <button type="submit" class={bots.length === 0 ? "button primary" : "button"}>
            {words.create}
          </button>
          <NameError rejected={rejected} />
        </form>
      ) : (
        <p>{words.refusals["too-many-bots"]({ reason: "too-many-bots", most: bots.length })}</p>
      )}
    </section>
  );
}

function BotRow({ bot: { key, name }, t }: { bot: OwnBot; t: Messages }): JSX.Element {
  return (
    <li class="row">
      <a href={rangePath(key)}>{t.developers.tagged(literal(name))}</a>
      {(["token", "delete"] as const).map((action) => (
        <form method="post" action={`${DEVELOPERS_PATH}/${key}/${action}`}>
          <Ticket ticket={SIGNED_IN} />
          <button type="submit" class="button">
            {t.developers[action]}
          </button>
        </form>
      ))}
    </li>
  );
}

function Starters({ page: { t }, origin, fresh }: DevelopersProps): JSX.Element {
  const words = t.developers;
  return (
    <section class="card">
      <h2>{words.starters}</h2>
      <p>{words.startersDetail}</p>
      {STARTERS.map(({ language, file, runner }) => (
        <div>
          <h3>
            {language} · <a href={`${DEVELOPERS_PATH}/${file}`}>{file}</a>
          </h3>
          <pre translate="no">{`curl -O ${origin}${DEVELOPERS_PATH}/${file}\n${runner} ${file} ${origin} ${fresh?.token ?? "TOKEN"}`}</pre>
        </div>
      ))}
      <p>{words.modesDetail}</p>
      <DefinitionList classes="modes" entries={MODES.map((mode, at) => [mode, words.modes[at] ?? ""])} />
    </section>
  );
}
