import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

/** It is rendered even at zero, so that the page's script has somewhere to put a new count. */
export function InboxCount({ count, t }: { count: number; t: Messages }): JSX.Element {
  return (
    <span id="inbox-count" data-count={count} role="img" aria-label={t.inbox.waiting(count)} hidden={count === 0}>
      {count}
    </span>
  );
}
