import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import { InboxList, type InboxProps } from "./list.tsx";

export function InboxPage(props: InboxProps): JSX.Element {
  const { t } = props.page;
  return (
    <Layout page={props.page} title={t.site.title(t.inbox.title)}>
      <main class="listing">
        <header>
          <h1>{t.inbox.title}</h1>
        </header>
        <InboxList {...props} />
      </main>
    </Layout>
  );
}
