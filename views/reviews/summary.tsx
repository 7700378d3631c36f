import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { JudgedShot } from "../../src/analysis/review.ts";
import { cellName } from "../../src/engine/board/cell.ts";
import { opponentOf } from "../../src/engine/match/seat.ts";
import { Method } from "../ui/method.tsx";
import { type Position, stepPath } from "../ui/stepper.tsx";
import { flawedShots, isFault, lessonsOf, reasonFor } from "./findings.ts";
import { labelOf, nearSeat, nearWinning, type ReviewProps, whoIs } from "./props.ts";

/** Aim and luck for each side that fired. The children are its heading. */
export function Sides({ children, ...props }: ReviewProps & { children: Child }): JSX.Element {
  const { review, t } = props;
  const near = nearSeat(props);
  return (
    <section class="card sides">
      <h2>{children}</h2>
      <table class="figures" aria-label={t.review.sides}>
        <thead>
          <tr>
            <td />
            {[t.review.aim, t.review.luck, t.review.faults].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(review.winning.length > 0 ? [near, opponentOf(near)] : [near]).map((seat) => (
            <tr>
              <th scope="row">
                <bdi>{labelOf(props, seat)}</bdi>
              </th>
              <td data-aim>{t.review.aimFigure(review.sides[seat].aim)}</td>
              <td data-luck>{t.review.luckFigure(review.sides[seat].luck)}</td>
              <td>{review.shots.filter((shot) => shot.seat === seat && isFault(shot)).length}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Method t={t}>{t.review.terms}</Method>
    </section>
  );
}

export function Graph(props: ReviewProps & { at: number }): JSX.Element {
  const { names, t } = props;
  const near = nearSeat(props);
  const chances = nearWinning(props);
  const last = chances.length - 1;
  const line = chances.map((chance, step) => `${step} ${Math.round(100 * (1 - chance))}`).join(" ");
  const label = t.review.graphLabel(names[near], Math.min(...chances), Math.max(...chances));
  return (
    <section class="card winning">
      <h2>{t.review.graph}</h2>
      <div id="graph">
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" role="img" aria-label={label}>
          <polygon points={`0 100 ${line} ${last} 100`} />
          <path class="even" d={`M0 50H${last}`} />
          <polyline points={line} />
        </svg>
        <GraphCursor at={props.at} last={last} />
        <bdi>{labelOf(props, opponentOf(near))}</bdi>
        <bdi>{labelOf(props, near)}</bdi>
      </div>
      <p class="note">{t.review.graphNote}</p>
    </section>
  );
}

export function GraphCursor({ at, last }: Pick<Position, "at" | "last">): JSX.Element {
  return (
    <svg id="graph-cursor" viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
      <path d={`M${at} 0v100`} />
    </svg>
  );
}

export function Lessons(props: ReviewProps & { position: Position }): JSX.Element {
  const { view, review, position, t } = props;
  const lessons = lessonsOf(props);
  return (
    <section class="card lessons">
      <h2>{t.review.lessons}</h2>
      {lessons.length === 0 ? (
        <p>{flawedShots(props).length > 0 ? t.review.onlyClock : t.review.noLessons}</p>
      ) : (
        <ol>
          {lessons.map((shot) => {
            const number = review.shots.indexOf(shot) + 1;
            const aimed = (shot.launch?.cells ?? [shot.cell]).map((cell) => cellName(cell, view.rules.size));
            return (
              <li>
                <a href={stepPath(position, number)} data-shot={number}>
                  {t.review.lesson(number, whoIs(props, shot.seat), aimed.join("-"))}
                </a>
                <GradeTag shot={shot} t={t} />
                <p>{reasonFor(shot, props)}</p>
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}

export function GradeTag({
  shot: { grade },
  t,
}: Pick<ReviewProps, "t"> & { shot: Pick<JudgedShot, "grade"> }): JSX.Element {
  return (
    <span class="tag" data-grade={grade}>
      {t.review.grades[grade]}
    </span>
  );
}
