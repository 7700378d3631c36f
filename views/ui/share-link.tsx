import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

interface ShareLinkProps {
  readonly id?: string;
  readonly origin: string;
  readonly path: string;
  readonly t: Messages;
  /** The children are shown beside the button that copies the link. */
  readonly children: Child;
}

export function ShareLink({ id = "invitation", origin, path, t, children }: ShareLinkProps): JSX.Element {
  return (
    <>
      <a id={id} href={path} translate="no">
        {origin + path}
      </a>
      <div class="row">
        <button type="button" data-copies={id} class="button primary scripted" data-done={t.lobby.copied}>
          {t.lobby.copyLink}
        </button>
        {children}
      </div>
    </>
  );
}
