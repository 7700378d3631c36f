import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { Radar } from "../ui/radar.tsx";

/** What the service worker shows in place of an online page that cannot be reached. */
export function NoConnectionPage({ page }: { page: PageContext }): JSX.Element {
  const { site } = page.t;
  return (
    <Layout page={page} title={site.title(site.noConnection)} scripts={["page.js", "no-connection.js"]}>
      <main class="card scene alone">
        <Radar />
        <div>
          <h1>{site.noConnection}</h1>
          <p>{site.noConnectionDetail}</p>
          <div class="row">
            <a class="button large primary" href="/offline">
              {site.playOffline}
            </a>
            <a class="button large" href="/guide">
              {site.places.guide}
            </a>
          </div>
        </div>
      </main>
    </Layout>
  );
}
