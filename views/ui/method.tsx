import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

/** How a figure is made. It is folded away, so that only someone who asks reads words such as "median". */
export function Method({ t, children }: { t: Pick<Messages, "site">; children: Child }): JSX.Element {
  return (
    <details class="method">
      <summary>{t.site.howMade}</summary>
      <p>{children}</p>
    </details>
  );
}
