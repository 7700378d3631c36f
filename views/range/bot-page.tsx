import type { JSX } from "hono/jsx/jsx-runtime";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { BotResults } from "../../src/features/range/index.ts";
import { SeaPicture } from "../board/sea-picture.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { nameOf } from "../matches/props.ts";
import type { Messages } from "../messages/messages.ts";
import { profilePath } from "../ratings/paths.ts";
import { Bars } from "../ui/bars.tsx";
import { DefinitionList } from "../ui/definition-list.tsx";
import { type Position, Stepper, stepRefresh } from "../ui/stepper.tsx";
import { rangePath } from "./paths.ts";
import { RuleTabs } from "./rule-tabs.tsx";

/** The plot's scale, from the fewest shots that a hunt can take, rounded down, to the most. */
const TICKS = [10, 40, 70, 100] as const;

interface BotProps {
  readonly page: PageContext;
  readonly botKey: string;
  readonly noTouch: boolean;
  readonly results: BotResults;
  readonly replay:
    | { readonly steps: readonly MatchView[]; readonly position: Position; readonly frames: string }
    | undefined;
}

export function RangeBotPage({ page, botKey, noTouch, results, replay }: BotProps): JSX.Element {
  const { t } = page;
  const words = t.range;
  const name = nameOf(results.identity, t);
  const step = replay?.steps[replay.position.at];
  return (
    <Layout
      page={page}
      title={t.site.title(name)}
      styles="range.css"
      scripts={["page.js", "stepper.js"]}
      refresh={replay && stepRefresh(replay.position)}
    >
      <main class="listing narrow">
        <header>
          <h1>{name}</h1>
          <a href={rangePath(undefined, noTouch)}>{words.title}</a>
          {results.identity.kind === "player" && <a href={profilePath(botKey)}>{t.friends.profile}</a>}
        </header>
        <RuleTabs botKey={botKey} noTouch={noTouch} t={t} />
        <Spread {...results} t={t} />
        {replay && step && (
          <section class="card worst-hunt night">
            <h2>{words.worst}</h2>
            <HuntStep step={step} t={t} />
            <Stepper position={replay.position} frames={replay.frames} label={words.worst} t={t} />
          </section>
        )}
      </main>
    </Layout>
  );
}

function Spread({ score, spread, t }: BotResults & { t: Messages }): JSX.Element {
  const words = t.range;
  if (!score) return <p class="card">{words.noRuns}</p>;
  const figures = [
    [words.score, words.figure(score.score)],
    [words.mean, `${words.figure(score.mean)} ± ${words.figure(score.standardError)}`],
    [words.runs, String(score.runs)],
  ];
  const bars = spread.map((count, shots) => ({ count, title: `${t.lists.shots(shots)}: ${count}` })).slice(TICKS[0]);
  const summary = words.spread(spread.findIndex(Boolean), spread.findLastIndex(Boolean));
  return (
    <section class="card">
      <DefinitionList classes="standing" entries={figures} />
      <div>
        <Bars bars={bars} label={summary} />
        <div class="ticks" aria-hidden="true">
          {TICKS.map((tick) => (
            <span>{tick}</span>
          ))}
        </div>
      </div>
      <p>{summary}</p>
    </section>
  );
}

export function HuntStep({ step: { seas, rules, moves }, t }: { step: MatchView; t: Messages }): JSX.Element {
  const label = t.lists.shots(moves.length);
  return (
    <figure id="hunt-step">
      <SeaPicture sea={seas[1]} rules={rules} label={label} />
      <figcaption>{label}</figcaption>
    </figure>
  );
}
