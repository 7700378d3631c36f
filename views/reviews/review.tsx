import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Review } from "../../src/analysis/review.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import { Figures } from "../board/figures.tsx";
import { Sea } from "../board/sea.tsx";
import { Side, seaPropsOf, shownSeats } from "../board/side.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { Coach, type CoachProps } from "./coach.tsx";
import { verdictOf } from "./findings.ts";
import { boardAt, Grade, Odds, reviewFrames, type StepsProps, seatsToShow, Words } from "./steps.tsx";
import { Graph, Lessons, Sides } from "./summary.tsx";

export interface WholeReviewProps extends StepsProps, Pick<CoachProps, "tests"> {
  /** The result of `reviewFrames`, if the caller has cached it. */
  readonly frames?: string;
  /** A card that comes before the findings. */
  readonly lead?: Child;
}

/**
 * The one place to look back: every shot in turn, and what the analysis makes of them. It is the same online, offline
 * and for a hunt. Its children are the links that lead away from it.
 */
export function WholeReview({ children, ...props }: WholeReviewProps & { children: Child }): JSX.Element {
  const { view, review, position, t, frames = reviewFrames(props) } = props;
  const board = boardAt(props);
  return (
    <div id="review">
      <section id="shots-reviewed" aria-label={t.review.steps} tabindex={-1}>
        <div id="status" data-phase="over">
          <div id="words" role="status" aria-atomic="true">
            <Words {...props} />
          </div>
        </div>
        {seatsToShow(view).map((seat) => (
          <Side {...board} seat={seat}>
            <Sea {...seaPropsOf({ ...board, seat })}>
              <Odds {...props} seat={seat} />
            </Sea>
          </Side>
        ))}
        <Stepper position={position} frames={frames} label={t.review.slider} t={t}>
          <Tally view={view} />
        </Stepper>
        <div class="card grade">
          <div role="status" aria-atomic="true">
            <Grade {...props} />
          </div>
          {review && (
            <label>
              <input type="checkbox" id="show-odds" /> {t.review.showOdds}
            </label>
          )}
        </div>
      </section>
      {props.lead}
      {review && <Findings {...props} review={review} />}
      <section class="card summary">
        {seatsToShow(view).length > 1 && <Figures {...board} view={view} />}
        <nav aria-label={t.review.more}>{children}</nav>
      </section>
    </div>
  );
}

function Findings(props: WholeReviewProps & { review: Review }): JSX.Element {
  const isMatch = props.review.winning.length > 0;
  return (
    <>
      <Sides {...props}>{isMatch ? verdictOf(props) : props.t.review.sides}</Sides>
      {isMatch && <Graph {...props} at={props.position.at} />}
      <Lessons {...props} />
      {isMatch && <Coach {...props} />}
    </>
  );
}

/** Marks the hits along the slider: those on the first sea above it, those on the second below, sinkings longer. */
function Tally({ view }: { view: MatchView }): JSX.Element {
  const [upper] = shownSeats(view);
  const shots = view.moves.flatMap(({ seat, shots }) => shots.map(({ outcome }) => ({ seat, outcome })));
  const strokes = (wanted: "hit" | "sunk", length: number): string =>
    shots
      .map(({ seat, outcome }, index) =>
        outcome === wanted ? `M${index + 1} 0v${seat === upper ? "" : "-"}${length}` : "",
      )
      .join("");
  return (
    <svg class="tally" viewBox={`0 -22 ${shots.length} 44`} preserveAspectRatio="none" aria-hidden="true">
      <path d={strokes("hit", 8)} />
      <path class="sunk" d={strokes("sunk", 16)} />
    </svg>
  );
}
