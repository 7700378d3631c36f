import type { JSX } from "hono/jsx/jsx-runtime";
import type { Dossier, NamedPuzzle } from "../../src/features/training/index.ts";
import { Face } from "../board/face.tsx";
import { SeaPicture } from "../board/sea-picture.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import type { Messages } from "../messages/messages.ts";
import { HeatMap } from "../reviews/heat-map.tsx";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { Method } from "../ui/method.tsx";
import { VOYAGE_PATH } from "../voyage/words.ts";
import { puzzlePath } from "./puzzle-page.tsx";

const FORGET_FORM = { method: "post", action: "/training/forget" } as const;

interface TrainingProps {
  readonly page: PageContext;
  readonly dossier: Dossier;
  readonly puzzles: readonly NamedPuzzle[];
  /** Whether the player has pressed Forget me, and has yet to confirm it. */
  readonly asksToForget: boolean;
  /** Stands for the player who is asked. */
  readonly about: string | undefined;
  /** Whether they have just confirmed it. */
  readonly forgotten: boolean;
}

export function TrainingPage(props: TrainingProps): JSX.Element {
  const { page, dossier, puzzles } = props;
  const { t } = page;
  return (
    <Layout page={page} title={t.site.title(t.training.title)} styles="training.css">
      <main class="listing training" data-reloads>
        <header>
          <h1>{t.training.title}</h1>
          {dossier.remembered > 0 && <p>{t.training.lead(dossier.remembered)}</p>}
        </header>
        {dossier.remembered > 0 ? <Learned {...props} /> : <NothingLearned {...props} />}
        <section class="card">
          <h2>{t.training.puzzles}</h2>
          <p>{puzzles.length > 0 ? t.training.puzzlesLead : t.review.busy.detail}</p>
          <ul class="puzzles">
            {puzzles.map(({ id, own, rules, chart }, at) => (
              <li>
                <a href={puzzlePath(id)}>
                  <SeaPicture
                    sea={{ shown: "chart", chart, last: [] }}
                    rules={rules}
                    label={t.training.puzzle(at + 1)}
                  />
                  {own ? t.training.own : t.training.fromBots}
                </a>
              </li>
            ))}
          </ul>
        </section>
      </main>
    </Layout>
  );
}

function NothingLearned({ page: { t }, forgotten }: TrainingProps): JSX.Element {
  return (
    <section class="card scene">
      <Face id="admiral" />
      <div>
        <h2>{forgotten ? t.training.forgotten : t.training.stranger}</h2>
        <p>{t.training.strangerDetail}</p>
        <a class="button large primary" href={VOYAGE_PATH}>
          {t.voyage.title}
        </a>
      </div>
    </section>
  );
}

function Learned({ page: { t }, dossier: { habits, aims, pending }, asksToForget, about }: TrainingProps): JSX.Element {
  const words = t.training;
  return (
    <div class="learned">
      {habits ? (
        <>
          <HabitMap
            name="hiding"
            map={habits.maps.hiding}
            title={words.hidingTitle}
            words={words.hiding[habits.hiding]}
          />
          <HabitMap
            name="searching"
            map={habits.maps.searching}
            title={words.searchingTitle}
            words={words.searching[habits.searching]}
          />
          <p class="map-key">{words.mapKey}</p>
        </>
      ) : (
        <p class="card">{t.review.busy.detail}</p>
      )}
      <section class="card aim">
        <h2>{words.aimTitle}</h2>
        <AimGraph aims={aims} t={t} />
        <p>
          {aims.length > 0 ? words.aimNow(aims.at(-1) ?? 0) : words.noAim}{" "}
          {pending > 0 && t.ratings.aimPending(pending)}
        </p>
        <Method t={t}>{t.review.terms}</Method>
      </section>
      {asksToForget ? (
        <ConfirmDialog
          name="forget"
          title={words.forgetTitle}
          detail={words.forgetDetail}
          no={words.notNow}
          yes={words.forget}
          form={FORGET_FORM}
          page="/training"
          about={about}
          open
        />
      ) : (
        <form {...FORGET_FORM}>
          <button type="submit" class="button">
            {words.forget}
          </button>
        </form>
      )}
    </div>
  );
}

interface HabitMapProps {
  readonly name: string;
  readonly map: readonly number[];
  readonly title: string;
  readonly words: string;
}

function HabitMap({ name, map, title, words }: HabitMapProps): JSX.Element {
  return (
    <section id={name} class="card">
      <h2>{title}</h2>
      <div class="habit-map" aria-hidden="true">
        <HeatMap id={`${name}-map`} heat={map.map((share) => Math.round(100 * share))} size={Math.sqrt(map.length)} />
      </div>
      <p>{words}</p>
    </section>
  );
}

/** A bar for each match, oldest first. One match alone shows no change, and gets no graph. */
function AimGraph({ aims, t }: { aims: readonly number[]; t: Messages }): JSX.Element | null {
  const [first, last] = [aims[0], aims.slice(1).at(-1)];
  if (first === undefined || last === undefined) return null;
  const width = Math.max(8, aims.length);
  return (
    <svg
      viewBox={`0 0 ${width} 100`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t.training.aimGraph(first, last)}
    >
      <path d={[0, 25, 50, 75].map((y) => `M0 ${y}H${width}`).join("")} />
      {aims.map((aim, at) => (
        <rect x={at + 0.15} y={Math.round(100 * (1 - aim))} width="0.7" height={Math.round(100 * aim)} />
      ))}
    </svg>
  );
}
