import type { JSX } from "hono/jsx/jsx-runtime";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";

interface SignInProps {
  readonly page: PageContext;
  /** The page that the operator had asked for. */
  readonly back?: string;
  /** The texts of a form that was sent with no sign-in. They are shown again, so that they are not lost. */
  readonly unsent?: readonly string[];
  /** With no wait, the token was wrong. */
  readonly refused?: { readonly waitSeconds: number | undefined };
}

export function SignInPage({ page, back = "/admin", unsent, refused }: SignInProps): JSX.Element {
  const { t } = page;
  return (
    <Layout page={{ ...page, path: "/admin", query: "" }} title={t.site.title("Operator")} styles="admin.css">
      <main class="listing narrow admin">
        <header>
          <h1>Operator</h1>
        </header>
        <form method="post" action="/admin/sign-in" class="card">
          <p>Sign in with this server’s ADMIN_TOKEN. It lasts twelve hours.</p>
          <input type="hidden" name="back" value={back} />
          {unsent && <p role="alert">You were signed out, so nothing was done.</p>}
          {unsent?.map((text) => (
            <label class="field">
              What you had typed, to copy
              <textarea readonly>{text}</textarea>
            </label>
          ))}
          {refused && (
            <p role="alert">
              {refused.waitSeconds
                ? `Too many attempts. ${t.problems.retryIn(refused.waitSeconds)}`
                : "That is not the token."}
            </p>
          )}
          <label class="field">
            Token
            <input type="password" name="token" autocomplete="current-password" required />
          </label>
          <button type="submit" class="button primary">
            Sign in
          </button>
        </form>
      </main>
    </Layout>
  );
}
