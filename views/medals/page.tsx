import type { JSX } from "hono/jsx/jsx-runtime";
import type { MedalId } from "../../src/features/medals/index.ts";
import type { Cosmetic } from "../../src/features/shop/index.ts";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { Medal } from "./medals.tsx";

interface MedalsProps {
  readonly page: PageContext;
  readonly all: readonly MedalId[];
  readonly held: readonly MedalId[];
  readonly catalogue: readonly Cosmetic[];
}

export function MedalsPage({ page, all, held, catalogue }: MedalsProps): JSX.Element {
  const { medals, cosmetics, site } = page.t;
  return (
    <Layout page={page} title={site.title(medals.title)}>
      <main class="listing">
        <header>
          <h1>{medals.title}</h1>
          <b>{medals.held(held.length, all.length)}</b>
          <p>{medals.lead}</p>
        </header>
        <ul class="card medals">
          {all.map((id) => {
            const prize = catalogue.find((cosmetic) => "medal" in cosmetic && cosmetic.medal === id);
            return (
              <li data-medal={id} class={held.includes(id) ? undefined : "unearned"}>
                <Medal id={id} />
                <p>
                  <b>{medals.all[id].name}</b> {medals.all[id].how}{" "}
                  {!held.includes(id) && <span class="unseen">{medals.notYet} </span>}
                  {prize && <a href={`/shop#item-${prize.id}`}>{medals.prize(cosmetics[prize.id])}</a>}
                </p>
              </li>
            );
          })}
        </ul>
      </main>
    </Layout>
  );
}
