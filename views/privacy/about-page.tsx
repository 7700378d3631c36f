import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { OperatorCard, type OperatorProps } from "./operator-card.tsx";

export function AboutPage({ page, ...operator }: OperatorProps & { page: PageContext }): JSX.Element {
  const { t } = page;
  const words = t.about;
  return (
    <Layout page={page} title={t.site.title(words.title)} styles="prose.css">
      <main class="listing narrow prose">
        <header>
          <h1>{words.title}</h1>
        </header>
        <section class="card">
          <p>{t.site.description}</p>
          <p>{words.thisServer}</p>
          <p>
            {t.privacy.lead} <a href="/privacy">{t.privacy.title}</a>
          </p>
        </section>
        <section class="card">
          <h2>{words.conduct}</h2>
          <p>{words.conductDetail}</p>
        </section>
        <OperatorCard {...operator} t={t} />
      </main>
    </Layout>
  );
}
