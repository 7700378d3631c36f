import type { JSX } from "hono/jsx/jsx-runtime";
import { Radar } from "../components/radar.tsx";
import { Layout, type PageContext } from "../layout.tsx";
import type { Messages } from "../messages/messages.ts";

export type Problem = Exclude<keyof Messages["problems"], "retryIn" | "notice">;

interface ProblemProps {
  readonly page: PageContext;
  readonly title: string;
  readonly detail: string;
}

export function ProblemPage({ page, title, detail }: ProblemProps): JSX.Element {
  const { t } = page;
  return (
    <Layout page={page} title={t.site.title(title)}>
      <main class="card scene alone">
        <Radar still />
        <div>
          <h1>{title}</h1>
          <p>{detail}</p>
          <a class="button large primary" href="/">
            {t.site.backHome}
          </a>
        </div>
      </main>
    </Layout>
  );
}
