import type { JSX } from "hono/jsx/jsx-runtime";
import { LANGUAGES } from "../messages/languages.ts";
import type { Messages } from "../messages/messages.ts";

/** Each language is named in itself, for the reader who cannot read the rest of the page. */
export function LanguageSwitch({ back, t }: { back: string; t: Messages }): JSX.Element {
  return (
    <form id="languages" method="post" action="/language" aria-label={t.site.languages}>
      <input type="hidden" name="back" value={back} />
      {LANGUAGES.map(({ site: { language, languageName } }) => (
        <button
          type="submit"
          name="language"
          value={language}
          lang={language}
          translate="no"
          aria-current={language === t.site.language ? "true" : undefined}
        >
          {languageName}
        </button>
      ))}
    </form>
  );
}
