import type { JSX } from "hono/jsx/jsx-runtime";
import { AidControls, Aids } from "../board/aids.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { Radar } from "../ui/radar.tsx";
import { Questions } from "./questions.tsx";

/** The shell that offline play draws into. It is the same for everyone, so that it can be kept on the device. */
export function OfflinePage({ page }: { page: PageContext }): JSX.Element {
  const { t, assets } = page;
  const words = assets[`words-${t.site.language}.js`];
  return (
    <Layout page={page} title={t.site.title(t.device.title)} scripts={["offline.js"]} menu={<GameMenu t={t} />}>
      <link rel="modulepreload" href={words} />
      <link rel="modulepreload" href={assets["effects.js"]} />
      <main
        id="device"
        data-words={words}
        data-analysis-words={assets[`analysis-words-${t.site.language}.js`]}
        data-worker={assets["bot-worker.js"]}
        data-analysis={assets["offline-analysis.js"]}
        data-analysis-styles={assets["review.css"]}
        data-analysis-worker={assets["analysis-worker.js"]}
      >
        <p id="storage-notice" role="alert" />
        <div id="screen">
          <noscript>
            <section class="card scene">
              <Radar still />
              <div>
                <h1>{t.site.needsScripts}</h1>
                <p>{t.site.needsScriptsDetail}</p>
                <a class="button large primary" href="/">
                  {t.site.backHome}
                </a>
              </div>
            </section>
          </noscript>
        </div>
        <Questions t={t} />
      </main>
      <Aids t={t} effects={assets["effects.js"]} />
    </Layout>
  );
}

/** These items show only during a game. */
function GameMenu({ t }: Pick<PageContext, "t">): JSX.Element {
  return (
    <div class="scripted" data-needs="#game">
      <button type="button" data-opens="rules">
        {t.rules.open}
      </button>
      <button type="button" data-opens="leave" data-needs="#game #status:not([data-phase=over])">
        {t.device.leave}
      </button>
      <AidControls t={t} />
    </div>
  );
}
