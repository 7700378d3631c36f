import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Icon } from "../ui/icon.tsx";
import { LanguageSwitch } from "./language-switch.tsx";
import type { PageContext } from "./page-context.ts";

/** Everything that is rarely needed. It is a `<details>`, so it opens with scripts off. The children come first. */
export function Menu({ page: { t, path, query }, children }: { page: PageContext; children?: Child }): JSX.Element {
  const { site } = t;
  const back = path + query;
  return (
    <details id="menu">
      <summary class="round" aria-label={site.menu}>
        <Icon name="menu" />
      </summary>
      <div>
        {children}
        <a href="/" class="to-harbour">
          {site.backHome}
        </a>
        <a href="/leaderboard" class="off-the-tabs">
          {site.places.ladder}
        </a>
        <a href="/guide">{site.howToPlay}</a>
        <form id="theme" method="post" action="/theme">
          <input type="hidden" name="back" value={back} />
          <button type="submit" name="theme" value="dark">
            {site.toDark} <Icon name="dark" />
          </button>
          <button type="submit" name="theme" value="light">
            {site.toLight} <Icon name="light" />
          </button>
        </form>
        <LanguageSwitch back={back} t={t} />
      </div>
    </details>
  );
}
