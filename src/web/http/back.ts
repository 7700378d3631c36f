import type { WebContext } from "./context.ts";
import { goTo } from "./responses.tsx";

/** A path on this site, with any query that is written in plain ASCII. */
const OWN_ADDRESS = /^(\/|(\/[\w-]+)+)(\?[!-~]*)?$/;

/** Returns to the page that a form names, or to home if that is not one of ours. */
export function goBack(c: WebContext, back: string): Response {
  return goTo(c, OWN_ADDRESS.test(back) ? back : "/");
}
