import type { JSX } from "hono/jsx/jsx-runtime";
import type { RatingStep } from "../../src/features/profiles/index.ts";
import type { Messages } from "../messages/messages.ts";

const GRID_STEPS = [50, 100, 200, 500, 1000];
const MOST_BANDS = 6;

interface GraphProps {
  /** There must be at least one step. */
  readonly steps: readonly RatingStep[];
  readonly zone: string;
  readonly t: Messages;
}

/** The drawing stretches to any width, so its labels are text beside it and keep their size. */
export function RatingGraph({ steps, zone, t }: GraphProps): JSX.Element | null {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;
  const points = [{ ...first, after: first.before }, ...steps];
  const lines = gridLines(points.flatMap(({ after, deviation }) => [after - deviation, after + deviation]));
  const [top = 0, bottom = 0] = [lines[0], lines.at(-1)];
  const y = (rating: number): string => (((top - rating) / (top - bottom)) * 100).toFixed(1);
  const along = (deviations: number): string[] =>
    points.map(({ after, deviation }, index) => `${index},${y(after + deviations * deviation)}`);
  const summary = t.ratings.graphWords(steps.length, Math.round(first.before), Math.round(last.after));
  return (
    <figure class="rating-graph">
      <div class="axis" aria-hidden="true">
        {lines.map((rating) => (
          <span>{rating}</span>
        ))}
      </div>
      <svg viewBox={`0 0 ${steps.length} 100`} preserveAspectRatio="none" role="img" aria-label={summary}>
        <polygon points={[...along(1), ...along(-1).reverse()].join(" ")} />
        <path d={lines.map((rating) => `M0 ${y(rating)}H${steps.length}`).join("")} />
        <polyline points={along(0).join(" ")} />
      </svg>
      <p>
        {[first, last].map(({ at }) => (
          <time datetime={new Date(at).toISOString()}>{t.lists.day(at, zone)}</time>
        ))}
      </p>
      <figcaption>
        {summary} {t.ratings.band}
      </figcaption>
    </figure>
  );
}

/** Round ratings, from above the highest down to below the lowest. */
function gridLines(ratings: readonly number[]): number[] {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const bands = (step: number): number => Math.ceil(high / step) - Math.floor(low / step);
  const step = GRID_STEPS.find((size) => bands(size) <= MOST_BANDS) ?? Math.max(...GRID_STEPS);
  return Array.from({ length: bands(step) + 1 }, (_, index) => (Math.ceil(high / step) - index) * step);
}
