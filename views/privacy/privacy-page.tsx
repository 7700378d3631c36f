import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { COOKIES } from "./cookies.ts";
import { OperatorCard, type OperatorProps } from "./operator-card.tsx";
import { TABLES, type Topic } from "./topics.ts";

interface PrivacyProps extends OperatorProps {
  readonly page: PageContext;
  /** How many daily backups this server makes and keeps by itself. */
  readonly backups: number;
  /** Whether mail is written to files on the server, and not sent. */
  readonly toOutbox: boolean;
}

export function PrivacyPage({ page, backups, toOutbox, ...operator }: PrivacyProps): JSX.Element {
  const { t } = page;
  const words = t.privacy;
  return (
    <Layout page={page} title={t.site.title(words.title)} styles="prose.css">
      <main class="listing narrow prose">
        <header>
          <h1>{words.title}</h1>
          <p>{words.lead}</p>
        </header>
        <section class="card">
          <h2>{words.kept}</h2>
          <dl>
            {(Object.keys(TABLES) as Topic[]).map((topic) => (
              <div data-tables={TABLES[topic].join(" ")}>
                <dt>{words.topics[topic].title}</dt>
                <dd>
                  {words.topics[topic].detail} {topic === "email" && (toOutbox ? words.outbox : words.mailServer)}
                </dd>
              </div>
            ))}
          </dl>
        </section>
        <section id="backups" class="card">
          <h2>{words.deleting}</h2>
          <p>
            {words.deletingDetail} <a href="/account">{t.account.title}</a>
          </p>
          <p>
            {backups > 0 && words.dailyBackups(backups)} {words.ownBackups}
          </p>
        </section>
        <section class="card">
          <h2>{words.cookiesTitle}</h2>
          <dl>
            {COOKIES.map((name) => (
              <div data-cookie={name}>
                <dt>
                  <code translate="no">{name}</code>
                </dt>
                <dd>{words.cookies[name]}</dd>
              </div>
            ))}
          </dl>
          <p>{words.onDevice}</p>
        </section>
        <OperatorCard {...operator} t={t} />
      </main>
    </Layout>
  );
}
