import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

/** The element is rendered even while empty, so that an update has somewhere to put the count. */
export function Watchers({ count, t }: { count: number; t: Messages }): JSX.Element {
  return <p id="watchers">{count > 0 && t.lists.watchers(count)}</p>;
}
