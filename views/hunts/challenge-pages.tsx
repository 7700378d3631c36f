import type { JSX } from "hono/jsx/jsx-runtime";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { ChallengeScores } from "../../src/features/hunts/index.ts";
import { SeaPicture } from "../board/sea-picture.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { isLoopback } from "../ui/loopback.ts";
import { QrCode } from "../ui/qr-code.tsx";
import { Radar } from "../ui/radar.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import type { Visit } from "./board.tsx";
import { HideForm } from "./hide-form.tsx";
import { challengePath, DAILY_PATH, ownTryPath } from "./paths.ts";
import { Refresher, type Watch, watching } from "./refresher.tsx";
import { Scores, SentChallenges, type SentList } from "./scores.tsx";

export function ChallengesPage({ page, ticket, sent }: Visit & { sent: SentList }): JSX.Element {
  const { t } = page;
  const words = t.hunts.challenge;
  const any = sent.challenges.length > 0;
  return (
    <Layout page={page} title={t.site.title(words.title)} styles="hunts.css" {...(any && watching(page.path))}>
      <main class="challenges">
        <section class="card scene">
          <Radar still />
          <div>
            <h1>{words.title}</h1>
            <p>{words.lead}</p>
            <HideForm label={words.hide} ticket={ticket} primary />
          </div>
        </section>
        {any && <SentChallenges {...sent} t={t} />}
      </main>
      {any && <Refresher {...sent.watch} />}
    </Layout>
  );
}

/** A challenge as its sender sees it: the link to send, and how it has gone. */
export function SentPage({
  page,
  origin,
  scores,
  hiding,
  watch,
}: Visit & { scores: ChallengeScores; hiding: MatchView; watch: Watch }): JSX.Element {
  const { t } = page;
  const words = t.hunts.challenge;
  const path = challengePath(scores.id);
  return (
    <Layout page={page} title={t.site.title(words.hidden)} styles="hunts.css" {...watching(path, watch.pending)}>
      <main class="challenges">
        <section class="card scene invitation">
          <QrCode text={origin + path} label={words.qrCode} />
          <div>
            <h1>{words.hidden}</h1>
            <p>{words.send}</p>
            <ShareLink origin={origin} path={path} t={t}>
              <a class="button" href={ownTryPath(scores.id)}>
                {words.tryIt}
              </a>
            </ShareLink>
            {isLoopback(origin) && <p class="small">{t.lobby.localOnly}</p>}
          </div>
        </section>
        <section class="card outcome">
          <h2>{words.results}</h2>
          <Scores id="scores" scores={scores} t={t} />
          <details>
            <summary>{words.yourFleet}</summary>
            <SeaPicture sea={hiding.seas[0]} rules={hiding.rules} label={words.yourFleet} />
          </details>
        </section>
      </main>
      <Refresher {...watch} />
    </Layout>
  );
}

export function NoHuntPage({ page, title, detail }: { page: PageContext; title: string; detail: string }): JSX.Element {
  const { site, hunts } = page.t;
  return (
    <Layout page={page} title={site.title(title)}>
      <main class="card scene alone">
        <Radar still />
        <div>
          <h1>{title}</h1>
          <p>{detail}</p>
          <a class="button large primary" href={DAILY_PATH}>
            {hunts.daily.toToday}
          </a>
        </div>
      </main>
    </Layout>
  );
}
