import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";

const SECTIONS = [
  ["/admin", "Today"],
  ["/admin/reports", "Reports"],
  ["/admin/players", "Players"],
  ["/admin/site", "Site"],
  ["/admin/log", "Log"],
] as const;

interface FrameProps {
  readonly page: PageContext;
  readonly title: string;
  /** Whether the last press has just been carried out. */
  readonly done?: boolean;
  /** What came of it, where the page does not show that. */
  readonly outcome?: string;
  readonly children: Child;
}

/** What all of the operator's pages share. Their texts are here in the views, since they are in English alone. */
export function AdminFrame({ page, title, done, outcome, children }: FrameProps): JSX.Element {
  return (
    <Layout page={page} title={page.t.site.title(title)} styles="admin.css" scripts={["page.js", "harbour.js"]}>
      <main class="listing admin">
        <nav class="row tabs" aria-label="Operator">
          {SECTIONS.map(([path, label]) => (
            <a class="pill" href={path} aria-current={path === page.path ? "page" : undefined}>
              {label}
            </a>
          ))}
          <form method="post" action="/admin/sign-out">
            <button type="submit" class="link">
              Sign out
            </button>
          </form>
        </nav>
        <header>
          <h1>{title}</h1>
          {done && <p role="status">{outcome ? `Done. ${outcome}` : "Done."}</p>}
        </header>
        {children}
      </main>
    </Layout>
  );
}

export function When({ at }: { at: number }): JSX.Element {
  const text = new Date(at).toISOString();
  return <time datetime={text}>{`${text.slice(0, 10)} ${text.slice(11, 16)} UTC`}</time>;
}
