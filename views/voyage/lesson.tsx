import type { JSX } from "hono/jsx/jsx-runtime";
import type { CaptainId } from "../../src/bots/bot.ts";
import { CAPTAINS } from "../../src/bots/captains/captains.ts";
import { blankChart, cellsMarked } from "../../src/engine/board/chart.ts";
import type { MatchView, SeaView } from "../../src/engine/match/view.ts";
import { Face } from "../board/face.tsx";
import { SeaPicture } from "../board/sea-picture.tsx";
import type { Messages } from "../messages/messages.ts";

/** This many of a captain's searching shots are enough to show where they look first. */
const FIRST_SEARCHES = 20;

interface LessonProps {
  readonly captain: CaptainId;
  /** The fight before its first shot, and after each one. */
  readonly steps: readonly MatchView[];
  readonly t: Messages;
}

/** The fight's idea, in its review. A habit is shown as it was in this very match. */
export function Lesson({ captain, steps, t }: LessonProps): JSX.Element | null {
  const { hides, searches } = CAPTAINS[captain];
  const [start] = steps;
  if (!start) return null;
  const { rules, seas } = start;
  return (
    <section id="lesson" class="card">
      <Face id={captain} />
      <div>
        <h2>{t.captains[captain].title}</h2>
        <p>{t.captains[captain].lesson}</p>
        {captain === "admiral" && <a href="/training">{t.training.title}</a>}
      </div>
      {hides && <SeaPicture sea={seas[1]} rules={rules} label={t.voyage.theirFleet} />}
      {searches && <SeaPicture sea={firstSearches(start, steps)} rules={rules} label={t.voyage.theirSearch} />}
    </section>
  );
}

/** A sea with a mark at each of the first shots that the captain fired while no ship was burning. */
function firstSearches({ rules }: MatchView, steps: readonly MatchView[]): SeaView {
  const searched = steps
    .slice(1)
    .filter((_, before) => cellsMarked(steps[before]?.seas[0].chart ?? blankChart(rules), "hit").length === 0)
    .flatMap(({ seas }) => seas[0].last)
    .slice(0, FIRST_SEARCHES);
  const marks = blankChart(rules).marks.map((mark, cell) => (searched.includes(cell) ? "miss" : mark));
  return { shown: "chart", chart: { marks, sunk: [] }, last: [] };
}
