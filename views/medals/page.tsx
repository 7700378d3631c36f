import type { JSX } from "hono/jsx/jsx-runtime";
import type { MedalId } from "../../src/features/medals/index.ts";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { MedalList } from "./medals.tsx";

interface MedalsProps {
  readonly page: PageContext;
  readonly all: readonly MedalId[];
  readonly held: readonly MedalId[];
}

export function MedalsPage({ page, all, held }: MedalsProps): JSX.Element {
  const { medals, site } = page.t;
  return (
    <Layout page={page} title={site.title(medals.title)}>
      <main class="listing">
        <header>
          <h1>{medals.title}</h1>
          <b>{medals.held(held.length, all.length)}</b>
          <p>{medals.lead}</p>
        </header>
        <div class="card">
          <MedalList ids={all} held={held} showsPrizes t={page.t} />
        </div>
      </main>
    </Layout>
  );
}
