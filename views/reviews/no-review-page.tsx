import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { onlineWords } from "../matches/online-status.tsx";
import { matchPreview } from "../matches/previews.ts";
import { matchPath, type OnlineProps } from "../matches/props.ts";
import { Radar } from "../ui/radar.tsx";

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
