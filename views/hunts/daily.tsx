import type { JSX } from "hono/jsx/jsx-runtime";
import type { DailyView, HuntResult } from "../../src/features/hunts/index.ts";
import { Ticket } from "../lobby/forms.tsx";
import { type Board, huntBoard, type Visit } from "./board.tsx";
import { CHALLENGES_PATH, DAILY_PATH, dayPath } from "./paths.ts";
import { ResultFigures } from "./result.tsx";
import { Spread } from "./spread.tsx";

type DailyProps = Visit & { readonly daily: DailyView };

export function dailyBoard(daily: DailyView, visit: Visit): Board {
  const { day, practice, view, result } = daily;
  const words = visit.page.t.hunts.daily;
  const props = { ...visit, daily };
  // Today's first shot names no day, so that it begins the hunt of whichever day it is by then.
  const named = practice || view.moves.length > 0;
  return huntBoard(daily, visit, {
    title: practice ? words.practiceTitle : words.title,
    path: DAILY_PATH,
    owner: words.date(day),
    fields: (
      <span hidden>
        <input type="hidden" name="day" value={named ? day : ""} />
        <Ticket ticket={visit.ticket} />
      </span>
    ),
    panel: result ? <Result {...props} result={result} /> : <About {...props} />,
    below: <Days {...props} />,
  });
}

function About({ daily: { practice, day, today, streak }, page: { t } }: DailyProps): JSX.Element {
  const words = t.hunts.daily;
  return (
    <div class="card about">
      <p>{practice ? words.aboutPractice : day === today ? words.about : words.overtaken}</p>
      <p>{t.hunts.rules}</p>
      {streak > 0 && !practice && <b id="streak">{words.streak(streak)}</b>}
    </div>
  );
}

function Result(props: DailyProps & { result: HuntResult }): JSX.Element {
  const { daily, result } = props;
  const { t } = props.page;
  const words = t.hunts.daily;
  return (
    <section id="ending" class="card" tabindex={-1} aria-label={t.hunts.result}>
      <ResultFigures result={result} path={dayPath(daily.day)} reviewPath={`${dayPath(daily.day)}/review`} t={t} />
      <p>
        {daily.practice ? words.aboutPractice : daily.streak > 0 && <b id="streak">{words.streak(daily.streak)}</b>}{" "}
        {daily.day === daily.today && !daily.ahead && (
          <span class="next">{daily.zone ? words.next : words.nextInUtc}</span>
        )}
      </p>
      <h2>{words.spread}</h2>
      <Spread spread={daily.spread} own={result.shots} t={t} />
      <h2>{words.share}</h2>
      <pre id="invitation">{shareText(props)}</pre>
      <div class="row">
        <button type="button" data-copies="invitation" class="button primary scripted" data-done={t.lobby.resultCopied}>
          {words.copy}
        </button>
        <a class="button" href={CHALLENGES_PATH}>
          {t.hunts.challenge.title}
        </a>
      </div>
    </section>
  );
}

/** The text for sharing a result. To avoid spoilers it names no cell, no ship and no order of hits. */
function shareText({ daily, result, origin, page: { t } }: DailyProps & { result: HuntResult }): string {
  const { day, today, practice, streak } = daily;
  const link = origin + (day === today ? DAILY_PATH : dayPath(day));
  return t.hunts.daily.shareText({ ...result, day, practice, streak: day === today ? streak : 0, link });
}

function Days({ daily, page: { t } }: DailyProps): JSX.Element {
  const words = t.hunts.daily;
  return (
    <nav id="days" aria-label={words.days}>
      {daily.days.map(({ day, shots, over }) => (
        <a href={dayPath(day)} class={over ? "done" : undefined} aria-current={day === daily.day ? "page" : undefined}>
          <small>{day === daily.today ? words.today : words.date(day)}</small>{" "}
          <b>{words.dayState(shots, over, day === daily.today)}</b>
        </a>
      ))}
    </nav>
  );
}
