import type { JSX } from "hono/jsx/jsx-runtime";
import type { Stats } from "../../src/features/lists/index.ts";
import { Refresher, watching } from "../hunts/refresher.tsx";
import { SentChallenges, type SentList } from "../hunts/scores.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { QuickMatchForm } from "../lobby/forms.tsx";
import { Radar } from "../ui/radar.tsx";
import { OwnList } from "./own.tsx";
import type { OwnMatches } from "./props.ts";
import { StatsCard } from "./stats.tsx";

interface MatchesProps {
  readonly page: PageContext;
  readonly own: OwnMatches;
  readonly stats: Stats;
  /** This is undefined if the player has sent no challenges. */
  readonly sent: SentList | undefined;
  /** Whether this is a page after the first. */
  readonly paged: boolean;
  readonly ticket: string | undefined;
}

export function MatchesPage(props: MatchesProps): JSX.Element {
  const { page, own, sent } = props;
  const { t } = page;
  const played = own.running.length + own.past.length > 0;
  return (
    <Layout page={page} title={t.site.title(t.lists.mine)} {...(sent && watching(page.path))}>
      <main class="listing narrow">
        <header>
          <h1>{t.lists.mine}</h1>
        </header>
        {played && <History {...props} />}
        {sent && <SentChallenges {...sent} t={t} />}
        {!played && <NoMatches {...props} />}
      </main>
      {sent && <Refresher {...sent.watch} />}
    </Layout>
  );
}

function History({ page: { t, cosmeticUrls }, own, stats, paged }: MatchesProps): JSX.Element {
  return (
    <>
      <StatsCard stats={stats} t={t} />
      <div class="card">
        <OwnList {...own} t={t} cosmeticUrls={cosmeticUrls} />
      </div>
      {(paged || own.older !== undefined) && (
        <nav class="row" aria-label={t.lists.pages}>
          {paged && (
            <a class="button" href="/matches">
              {t.lists.newest}
            </a>
          )}
          {own.older !== undefined && (
            <a class="button" rel="next" href={`/matches?before=${own.older}`}>
              {t.lists.older}
            </a>
          )}
        </nav>
      )}
    </>
  );
}

function NoMatches({ page: { t }, ticket }: MatchesProps): JSX.Element {
  return (
    <section class="card scene">
      <Radar still />
      <div>
        <h2>{t.lists.noneYet}</h2>
        <p>{t.lists.noneYetDetail}</p>
        <QuickMatchForm t={t} ticket={ticket} primary />
      </div>
    </section>
  );
}
