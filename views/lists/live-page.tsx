import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { Ticket } from "../lobby/forms.tsx";
import { Featured, ListStream, LiveCount, LiveMatches } from "./live.tsx";
import type { ListProps } from "./props.ts";

const REFRESH_SECONDS = 10;

export function LivePage(props: ListProps & { page: PageContext; ticket: string | undefined }): JSX.Element {
  const { page, t, featured, ticket } = props;
  const refresh = { seconds: REFRESH_SECONDS, url: featured ? `/live?featured=${featured.online.id}` : "/live" };
  return (
    <Layout page={page} title={t.site.title(t.lists.live)} scripts={["page.js", "match.js"]} refresh={refresh}>
      <main class="listing">
        <header>
          <h1>{t.lists.live}</h1>
          <LiveCount {...props} />
          <ListStream t={t} />
        </header>
        <Featured {...props} />
        <LiveMatches {...props} />
        {/* This form's button arrives in updates that all visitors share, so the ticket is kept here. */}
        <form id="quick" method="post" action="/quick">
          <Ticket ticket={ticket} />
        </form>
      </main>
    </Layout>
  );
}
