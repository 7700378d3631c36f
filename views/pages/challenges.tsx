import type { JSX } from "hono/jsx/jsx-runtime";
import type { MatchView } from "../../src/engine/view.ts";
import type { ChallengeScores } from "../../src/features/hunts/challenges.ts";
import { QrCode } from "../components/qr-code.tsx";
import { Radar } from "../components/radar.tsx";
import { SeaPicture } from "../components/sea-picture.tsx";
import { ShareLink } from "../components/share-link.tsx";
import type { Visit } from "../hunts/board.tsx";
import { HideForm } from "../hunts/hide-form.tsx";
import { challengePath, DAILY_PATH, ownTryPath } from "../hunts/paths.ts";
import { Scores, SentChallenges } from "../hunts/scores.tsx";
import { Layout, type PageContext } from "../layout.tsx";
import { isLoopback } from "../loopback.ts";

export function ChallengesPage({ page, ticket, sent }: Visit & { sent: readonly ChallengeScores[] }): JSX.Element {
  const { t } = page;
  const words = t.hunts.challenge;
  return (
    <Layout page={page} title={t.site.title(words.title)} styles="hunt-styles.css">
      <main class="challenges">
        <section class="card scene">
          <Radar still />
          <div>
            <h1>{words.title}</h1>
            <p>{words.lead}</p>
            <HideForm label={words.hide} ticket={ticket} primary />
          </div>
        </section>
        {sent.length > 0 && <SentChallenges challenges={sent} t={t} />}
      </main>
    </Layout>
  );
}

/** A challenge as its sender sees it: the link to send, and how it has gone. */
export function SentPage({
  page,
  origin,
  scores,
  hiding,
}: Visit & { scores: ChallengeScores; hiding: MatchView }): JSX.Element {
  const { t } = page;
  const words = t.hunts.challenge;
  const path = challengePath(scores.id);
  return (
    <Layout page={page} title={t.site.title(words.hidden)} scripts={["page.js", "hunt.js"]} styles="hunt-styles.css">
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
          <div>
            <Scores scores={scores} t={t} />
          </div>
          <details>
            <summary>{words.yourFleet}</summary>
            <SeaPicture sea={hiding.seas[0]} rules={hiding.rules} label={words.yourFleet} />
          </details>
        </section>
      </main>
    </Layout>
  );
}

export function NoHuntPage({ page, missing }: { page: PageContext; missing: "day" | "challenge" }): JSX.Element {
  const { site, hunts } = page.t;
  const { title, detail } = missing === "day" ? hunts.daily.noSuchDay : hunts.challenge.missing;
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
