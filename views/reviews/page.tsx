import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import type { Preview } from "../layout/preview-tags.tsx";
import { replayPreview } from "../matches/previews.ts";
import { matchPath, type OnlineProps } from "../matches/props.ts";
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
      leadsToMatch={leadsOn}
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
