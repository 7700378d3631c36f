import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Coach, type CoachProps } from "./coach.tsx";
import { verdictOf } from "./findings.ts";
import { Shots, type ShotsProps } from "./shots.tsx";
import { Graph, Lessons, Sides } from "./summary.tsx";

export type WholeReviewProps = ShotsProps & Pick<CoachProps, "tested">;

/** A whole review, the same online and offline. Its children are the links that lead away from it. */
export function WholeReview({ children, ...props }: WholeReviewProps & { children: Child }): JSX.Element {
  const { names, position, t } = props;
  return (
    <div id="review">
      <header>
        <p>{t.review.title(...names)}</p>
        <h1 tabindex={-1}>{verdictOf(props)}</h1>
        <div class="row">{children}</div>
      </header>
      <Sides {...props} />
      <Graph {...props} at={position.at} />
      <Lessons {...props} />
      <Shots {...props} />
      <Coach {...props} path={position.path} />
    </div>
  );
}
