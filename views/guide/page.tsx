import type { JSX } from "hono/jsx/jsx-runtime";
import { cellName } from "../../src/engine/board/cell.ts";
import type { Shot } from "../../src/engine/board/chart.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import type { SeaView } from "../../src/engine/match/view.ts";
import type { Clocks, OnlineRefusal } from "../../src/features/matches/index.ts";
import { Sea } from "../board/sea.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { sitePreview } from "../layout/preview-tags.tsx";
import type { GuideSection } from "../messages/guide-section.ts";
import type { Messages } from "../messages/messages.ts";
import { explain } from "../messages/sentences.ts";
import { DefinitionList } from "../ui/definition-list.tsx";

export interface ExampleStep {
  readonly rules: Rules;
  readonly sea: SeaView;
  /** The engine's result for this step. */
  readonly verdict:
    | { readonly kind: "legal" }
    | { readonly kind: "refused"; readonly refusal: OnlineRefusal }
    | { readonly kind: "reading"; readonly aim: string; readonly reading: number }
    | { readonly kind: "shots"; readonly shots: readonly Shot[]; readonly keepsTurn: boolean };
}

export interface Example {
  readonly name: keyof Messages["guide"]["examples"];
  readonly steps: readonly ExampleStep[];
}

interface GuideProps {
  readonly page: PageContext;
  readonly rules: Rules;
  readonly clocks: Clocks;
  readonly examples: readonly Example[];
}

export function GuidePage({ page, rules, clocks, examples }: GuideProps): JSX.Element {
  const { t } = page;
  const sections = t.guide.sections(rules, clocks);
  const title = t.site.title(t.guide.title);
  return (
    <Layout
      page={page}
      title={title}
      styles="guide.css"
      preview={{ ...sitePreview(title, t), description: t.guide.lead }}
    >
      <main id="guide">
        <header>
          <h1>{t.guide.title}</h1>
          <p>{t.guide.lead}</p>
          <nav class="row" aria-label={t.guide.contents}>
            {sections.map((section) => (
              <a class="pill" href={`#${section.id}`}>
                {section.title}
              </a>
            ))}
          </nav>
        </header>
        {sections.map((section) => (
          <section id={section.id}>
            <h2>{section.title}</h2>
            <Entries {...section} />
            <div class="tiles">
              {examples
                .filter(({ name }) => t.guide.examples[name].section === section.id)
                .map((example) => (
                  <Steps {...example} t={t} />
                ))}
            </div>
          </section>
        ))}
        <div class="row">
          <a class="button large primary" href="/">
            {t.guide.play}
          </a>
          <a class="button large" href="/offline">
            {t.site.playOffline}
          </a>
        </div>
      </main>
    </Layout>
  );
}

function Entries({ entries, folded }: GuideSection): JSX.Element | null {
  if (!entries) return null;
  return folded ? (
    <div>
      {entries.map(([term, detail]) => (
        <details>
          <summary>{term}</summary>
          <p>{detail}</p>
        </details>
      ))}
    </div>
  ) : (
    <DefinitionList classes="tiles rules-list" entries={entries} />
  );
}

/** Radio buttons pick the step and CSS shows it, so an example needs no script and no request. */
function Steps({ name, steps, t }: Example & { t: Messages }): JSX.Element {
  const { title, captions } = t.guide.examples[name];
  return (
    <fieldset class="card example">
      <legend>{title}</legend>
      {steps.map((step, index) => (
        <>
          <label class="button">
            <input type="radio" name={name} checked={index === 0} />
            {index + 1}
            <span class="unseen">
              . {captions[index]} {verdictWords(step, t)}
            </span>
          </label>
          <figure class={step.verdict.kind}>
            <Sea name={name + index} sea={step.sea} rules={step.rules} t={t} use="show" />
            <figcaption>
              {captions[index]} <b>{verdictWords(step, t)}</b>
            </figcaption>
          </figure>
        </>
      ))}
    </fieldset>
  );
}

function verdictWords({ verdict, rules }: ExampleStep, t: Messages): string {
  if (verdict.kind === "legal") return t.guide.legal;
  if (verdict.kind === "refused") return explain(t.refusals, verdict.refusal);
  if (verdict.kind === "reading") return t.weapons.reading(verdict.aim, verdict.reading);
  const shots = verdict.shots.map(({ cell, outcome }) => t.guide.shot(cellName(cell, rules.size), outcome));
  return [...shots, ...(rules.fireAgain ? [verdict.keepsTurn ? t.guide.keepsTurn : t.guide.passesTurn] : [])].join(" ");
}
