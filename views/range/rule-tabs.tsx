import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";
import { rangePath } from "./paths.ts";

export function RuleTabs({ botKey, noTouch, t }: { botKey?: string; noTouch: boolean; t: Messages }): JSX.Element {
  return (
    <div class="row tabs">
      {[false, true].map((rule) => (
        <a class="pill" href={rangePath(botKey, rule)} aria-current={rule === noTouch ? "page" : undefined}>
          {rule ? t.rules.noTouch : t.range.mayTouch}
        </a>
      ))}
    </div>
  );
}
