import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";
import { Radar } from "../ui/radar.tsx";
import { Layout } from "./layout.tsx";
import type { PageContext } from "./page-context.ts";

export type Problem = Exclude<keyof Messages["problems"], "retryIn" | "notice">;

interface ProblemProps {
  readonly page: PageContext;
  readonly problem: Problem;
  readonly title: string;
  readonly detail: string;
}

export function ProblemPage({ page, problem, title, detail }: ProblemProps): JSX.Element {
  const { t } = page;
  const wayOut = wayOutOf(problem, t);
  return (
    <Layout page={wayOut ? { ...page, visitor: undefined } : page} title={t.site.title(title)}>
      <main class="card scene alone">
        <Radar still />
        <div>
          <h1>{title}</h1>
          <p>{detail}</p>
          <div class="row">
            {wayOut && (
              <a class="button large primary" href={wayOut.path}>
                {wayOut.label}
              </a>
            )}
            <a class={wayOut ? "button large" : "button large primary"} href="/">
              {t.site.backHome}
            </a>
          </div>
        </div>
      </main>
    </Layout>
  );
}

function wayOutOf(problem: Problem, t: Messages): { path: string; label: string } | undefined {
  if (problem === "signed-out") return { path: "/recover", label: t.account.recoverTitle };
  return problem === "cookies-needed" ? { path: "/offline", label: t.site.playOffline } : undefined;
}
