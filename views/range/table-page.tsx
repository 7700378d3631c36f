import type { JSX } from "hono/jsx/jsx-runtime";
import type { Standing } from "../../src/features/range/index.ts";
import { Face } from "../board/face.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { faceOf, nameOf } from "../matches/props.ts";
import { rangePath } from "./paths.ts";
import { RuleTabs } from "./rule-tabs.tsx";

const MOST_SHOWN = 200;

interface TableProps {
  readonly page: PageContext;
  readonly noTouch: boolean;
  readonly table: readonly Standing[];
}

export function TablePage({ page, noTouch, table }: TableProps): JSX.Element {
  const { t } = page;
  const words = t.range;
  return (
    <Layout page={page} title={t.site.title(words.title)} styles="range.css">
      <main class="listing narrow">
        <header>
          <h1>{words.title}</h1>
          <p>{words.lead}</p>
        </header>
        <RuleTabs noTouch={noTouch} t={t} />
        <section class="card">
          <table id="range" class="ranking">
            <thead>
              <tr>
                {[t.ratings.place, words.bot, words.score, words.mean, words.runs].map((heading) => (
                  <th scope="col">{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {table.map(
                ({ key, identity, score, mean, runs }, at) =>
                  (at < MOST_SHOWN || identity.kind === "bot") && (
                    <tr>
                      <td>{at + 1}</td>
                      <th scope="row">
                        <Face id={faceOf(identity)} /> <a href={rangePath(key, noTouch)}>{nameOf(identity, t)}</a>
                      </th>
                      <td>{words.figure(score)}</td>
                      <td>{words.figure(mean)}</td>
                      <td>{runs}</td>
                    </tr>
                  ),
              )}
            </tbody>
          </table>
          <p>{words.method}</p>
        </section>
        <a class="button large primary" href="/developers">
          {t.developers.title}
        </a>
      </main>
    </Layout>
  );
}
