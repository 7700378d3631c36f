import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout, type PageContext } from "../layout/layout.tsx";
import { matchPath } from "../matches/props.ts";
import { Radar } from "../ui/radar.tsx";
import { stepRefresh } from "../ui/stepper.tsx";
import { WholeReview, type WholeReviewProps } from "./review.tsx";

interface MatchProps {
  readonly page: PageContext;
  readonly id: string;
}

export function ReviewPage({ page, id, ...props }: MatchProps & WholeReviewProps): JSX.Element {
  const { t } = page;
  return (
    <Layout
      page={page}
      title={t.site.title(t.review.title(...props.names))}
      scripts={["page.js", "review.js"]}
      styles="review.css"
      refresh={stepRefresh(props.position)}
    >
      <main>
        <WholeReview {...props}>
          <a class="button" href={matchPath(id)}>
            {t.review.toMatch}
          </a>
          <a class="button" href={`${matchPath(id)}/replay`}>
            {t.review.toReplay}
          </a>
        </WholeReview>
      </main>
    </Layout>
  );
}

/** The page that says why there is no review. It shows neither sea, and no figures. */
export function NoReviewPage({ page, id, why }: MatchProps & { why: "running" | "noShots" | "busy" }): JSX.Element {
  const { site, review } = page.t;
  const { title, detail } = review[why];
  const busy = why === "busy";
  return (
    <Layout page={page} title={site.title(title)}>
      <main class="card scene alone">
        <Radar still={why === "noShots"} />
        <div>
          <h1>{title}</h1>
          <p>{detail}</p>
          <a class="button large primary" href={busy ? `${matchPath(id)}/review` : matchPath(id)}>
            {busy ? review.again : review.toMatch}
          </a>
        </div>
      </main>
    </Layout>
  );
}
