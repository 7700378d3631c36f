import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import type { Preview } from "../layout/preview-tags.tsx";
import { onlineWords } from "../matches/online-status.tsx";
import { matchPreview, replayPreview } from "../matches/previews.ts";
import { matchPath, type OnlineProps } from "../matches/props.ts";
import { Radar } from "../ui/radar.tsx";
import { stepPath, stepRefresh } from "../ui/stepper.tsx";
import { Lesson } from "../voyage/lesson.tsx";
import { captainOf } from "../voyage/words.ts";
import { WholeReview, type WholeReviewProps } from "./review.tsx";
import { boardAt, eventOf, ShotLink } from "./steps.tsx";

interface PageProps extends WholeReviewProps {
  readonly page: PageContext;
  /** Whether the reader is in a tournament, and must be taken to their next match from here. */
  readonly leadsOn?: boolean;
}

/** This leaves an entrant with scripts off time to read, and still brings them to their match before they forfeit. */
const ONWARD_SECONDS = 20;

function ReviewLayout({
  page,
  title,
  preview,
  children,
  leadsOn,
  ...props
}: PageProps & { title: string; preview?: Preview; children: Child }): JSX.Element {
  const onward = leadsOn ? { seconds: ONWARD_SECONDS, url: stepPath(props.position, props.position.at) } : undefined;
  return (
    <Layout
      page={page}
      title={page.t.site.title(title)}
      scripts={leadsOn ? ["page.js", "review.js", "tournament-match.js"] : ["page.js", "review.js"]}
      styles="review.css"
      refresh={stepRefresh(props.position) ?? onward}
      preview={preview}
      atSea
    >
      <main>
        <WholeReview {...props}>{children}</WholeReview>
      </main>
    </Layout>
  );
}

export function ReviewPage({ match, ...props }: PageProps & { match: OnlineProps }): JSX.Element {
  const { t } = props.page;
  const path = matchPath(match.online.id);
  const preview = replayPreview(match, props.position.at, eventOf(boardAt(props), "spectator"));
  const captain = captainOf(match.online);
  const lesson = captain && <Lesson captain={captain} steps={props.steps} t={t} />;
  return (
    <ReviewLayout {...props} lead={lesson} title={t.review.title(...props.names)} preview={preview}>
      <a class="button" href={path}>
        {t.review.toMatch}
      </a>
      <ShotLink {...props} />
      <a class="button" href={`${path}/record`} download="">
        {t.replay.record}
      </a>
    </ReviewLayout>
  );
}

export function HuntReviewPage({ back, ...props }: PageProps & { back: string }): JSX.Element {
  const { t } = props.page;
  return (
    <ReviewLayout {...props} title={t.review.name}>
      <a class="button" href={back}>
        {t.hunts.backToResult}
      </a>
    </ReviewLayout>
  );
}

/** The page that says why there is nothing to look back on. It shows neither sea, and no figures. */
export function NoReviewPage({ busy, ...props }: OnlineProps & { page: PageContext; busy?: boolean }): JSX.Element {
  const { page, online, t } = props;
  const path = matchPath(online.id);
  const noShots = !busy && online.match.phase === "over";
  const { title, detail } = busy ? t.review.busy : noShots ? t.replay.noShots : t.replay.running;
  return (
    <Layout page={page} title={t.site.title(title)} preview={matchPreview(props)}>
      <main class="card scene alone">
        <Radar still={noShots} />
        <div>
          <h1>{title}</h1>
          <p>
            {detail} {noShots && onlineWords(props).detail}
          </p>
          <a class="button large primary" href={busy ? `${path}/review` : path}>
            {busy ? t.review.again : t.review.toMatch}
          </a>
        </div>
      </main>
    </Layout>
  );
}
