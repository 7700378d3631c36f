import type { JSX } from "hono/jsx/jsx-runtime";
import type { DailyView } from "../../src/features/hunts/index.ts";
import type { Messages } from "../messages/messages.ts";

const SHOTS_A_BAR = 5;
/** The chart always spans the usual scores, so that a few of them still have a scale to stand on. */
const USUAL = [25, 60];

/** The day's scores as bars, with the viewer's own marked. */
export function Spread({ spread, own, t }: Pick<DailyView, "spread"> & { own: number; t: Messages }): JSX.Element {
  const words = t.hunts.daily;
  if (spread.length === 0) return <p>{words.noSpread}</p>;
  const scores = spread.map(({ shots }) => shots);
  const barOf = (shots: number): number => Math.floor(shots / SHOTS_A_BAR);
  const first = barOf(Math.min(own, ...scores, ...USUAL));
  const last = barOf(Math.max(own, ...scores, ...USUAL));
  const bars = Array.from({ length: last - first + 1 }, (_, at) =>
    spread.reduce((sum, { shots, hunters }) => (barOf(shots) === first + at ? sum + hunters : sum), 0),
  );
  const total = bars.reduce((sum, hunters) => sum + hunters);
  const tallest = Math.max(...bars);
  return (
    <>
      <div id="spread" role="img" aria-label={words.spreadLabel(total, Math.min(...scores), Math.max(...scores))}>
        {bars.map((hunters, at) => (
          <div class={first + at === barOf(own) ? "own" : undefined}>
            <b>{first + at === barOf(own) && words.you}</b>
            <svg viewBox={`0 0 1 ${tallest}`} preserveAspectRatio="none" aria-hidden="true">
              <rect y={tallest - hunters} width="1" height={hunters} />
            </svg>
            {(first + at) * SHOTS_A_BAR}
          </div>
        ))}
      </div>
      <p class="note">{words.spreadNote(total)}</p>
    </>
  );
}
