import type { JSX } from "hono/jsx/jsx-runtime";
import type { ChallengeScores } from "../../src/features/hunts/challenges.ts";
import type { Standing } from "../../src/features/lists/history.ts";
import { QuickMatchForm } from "../components/lobby-forms.tsx";
import { Radar } from "../components/radar.tsx";
import { SentChallenges } from "../hunts/scores.tsx";
import { Layout, type PageContext } from "../layout.tsx";
import { OwnList } from "../lists/own.tsx";
import type { OwnMatches } from "../lists/props.ts";
import { StandingFigures } from "../lists/standing.tsx";

const MOST_CHALLENGES = 4;

interface MatchesProps {
  readonly page: PageContext;
  readonly own: OwnMatches;
  readonly standing: Standing;
  readonly challenges: readonly ChallengeScores[];
  /** Whether this is a page after the first. */
  readonly paged: boolean;
  readonly ticket: string | undefined;
}

export function MatchesPage(props: MatchesProps): JSX.Element {
  const { page, own, challenges } = props;
  const { t } = page;
  const played = own.running.length + own.past.length > 0;
  return (
    <Layout page={page} title={t.site.title(t.lists.mine)}>
      <main class="listing narrow">
        <header>
          <h1>{t.lists.mine}</h1>
        </header>
        {played && <History {...props} />}
        {challenges.length > 0 && <SentChallenges challenges={challenges} most={MOST_CHALLENGES} t={t} />}
        {!played && <NoMatches {...props} />}
      </main>
    </Layout>
  );
}

function History({ page: { t, wardrobe }, own, standing, paged }: MatchesProps): JSX.Element {
  return (
    <>
      <StandingFigures standing={standing} t={t} />
      <div class="card">
        <OwnList {...own} t={t} wardrobe={wardrobe} />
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
