import type { JSX } from "hono/jsx/jsx-runtime";
import { CAPTAINS } from "../../src/bots/captains/captains.ts";
import type { Island, Progress } from "../../src/features/voyage/index.ts";
import { Face } from "../board/face.tsx";
import { rulesWords } from "../board/rules-words.ts";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { SailForm } from "./sail-form.tsx";
import { Star, Stars } from "./stars.tsx";
import { goalWords, islandPath } from "./words.ts";

interface VoyageProps {
  readonly page: PageContext;
  readonly progress: Progress;
  readonly chosen: Island;
  readonly ticket: string | undefined;
}

export function VoyagePage(props: VoyageProps): JSX.Element {
  const { page, progress } = props;
  const { t } = page;
  const inASea = progress.islands.length / t.voyage.seas.length;
  return (
    <Layout
      page={page}
      title={t.site.title(t.voyage.title)}
      styles="voyage.css"
      scripts={page.waiting === undefined ? ["page.js", "voyage.js"] : undefined}
    >
      <main id="voyage" class="night" data-reloads>
        <header>
          <h1>{t.voyage.title}</h1>
          <a class="aside-link" href="/training">
            {t.training.title}
          </a>
          <a class="aside-link" href="/medals">
            {t.medals.title}
          </a>
          <p class="total" data-stars={progress.stars}>
            <Star held />
            <span aria-hidden="true">{progress.stars}</span>
            <span class="unseen">{t.voyage.stars(progress.stars, progress.mostStars)}</span>
          </p>
        </header>
        <Briefing {...props} />
        <div class="map">
          {t.voyage.seas.map((name, sea) => (
            <section>
              <h2>{name}</h2>
              <ol>
                {progress.islands.slice(sea * inASea, (sea + 1) * inASea).map((island) => (
                  <MapIsland {...props} island={island} />
                ))}
              </ol>
            </section>
          ))}
        </div>
      </main>
    </Layout>
  );
}

function MapIsland({ island, chosen, page: { t, visitor } }: VoyageProps & { island: Island }): JSX.Element {
  const { captain, open, stars } = island;
  const isChosen = island === chosen;
  const picture = (
    <>
      <Face id={captain} />
      <span class="nameplate">
        {t.captains[captain].title} {stars[0] && <Stars stars={stars} t={t} />}
        {!open && <span class="unseen">{t.voyage.lockedTag}</span>}
      </span>
    </>
  );
  // The focus scrolls the map to the chosen island, also with scripts off. It would scroll the notice of a sign-out
  // out of view, and that explains why the stars are gone.
  return (
    <li
      class={stars[0] ? "won" : open ? undefined : "locked"}
      tabindex={isChosen ? -1 : undefined}
      autofocus={isChosen && visitor !== "signed-out"}
      aria-describedby={isChosen ? "briefing" : undefined}
    >
      <svg class="route" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 100Q70 90 100 0" />
      </svg>
      {/* The focus starts here, far from Sail, and a link would only load the same page again. */}
      {isChosen && open ? (
        <button type="submit" form="sail" aria-current="true">
          {picture} <span class="unseen">{t.voyage.sail}</span>
        </button>
      ) : (
        <a href={islandPath(captain)} aria-current={isChosen ? "true" : undefined}>
          {picture}
        </a>
      )}
    </li>
  );
}

/** The chosen island's captain, rules and goals. */
function Briefing({ chosen: { captain, open, stars }, ticket, page: { t } }: VoyageProps): JSX.Element {
  const { title, hint } = t.captains[captain];
  return (
    <section id="briefing">
      <div>
        <h2>
          {title} <span class="tag bot">{t.bots.tag}</span>
        </h2>
        <p>{open ? <q>{hint}</q> : t.voyage.locked}</p>
        <small>{rulesWords(CAPTAINS[captain].rules, t).join(" · ")}</small>
      </div>
      {open && <SailForm id="sail" captain={captain} label={t.voyage.sail} classes="button primary" ticket={ticket} />}
      <ul>
        {goalWords(captain, t).map((goal, star) => (
          <li>
            <Star held={stars[star] === true} />
            <span class="unseen">{stars[star] ? t.voyage.earned : t.voyage.toEarn} </span>
            {goal}
          </li>
        ))}
      </ul>
    </section>
  );
}
