import type { JSX } from "hono/jsx/jsx-runtime";
import { verdictOf } from "../reviews/findings.ts";
import { hidesByHabit } from "../voyage/words.ts";
import { boardPropsOf, matchPath, type OnlineProps } from "./props.ts";

/**
 * The review's one sentence. The end never waits for it: until it is ready this card keeps its place, and `data-url`
 * tells the page's script where to ask.
 */
export function Verdict(props: OnlineProps): JSX.Element {
  const { online, review, t } = props;
  const { view, names } = boardPropsOf(props);
  const path = matchPath(online.id);
  if (hidesByHabit(online)) {
    return (
      <div id="verdict" class="card">
        <a href={`${path}/review#lesson`}>{t.voyage.seeHabit}</a>
      </div>
    );
  }
  const aim = view.viewer === "spectator" ? null : (review?.sides[view.viewer].aim ?? null);
  return (
    <div id="verdict" class="card" data-url={review ? undefined : `${path}/verdict`}>
      <a href={`${path}/review`}>{review ? verdictOf({ view, names, review, t }) : t.online.askReview}</a>
      {aim !== null && (
        <label>
          {t.review.aim} {t.review.aimFigure(aim)}
          <progress value={aim.toFixed(2)} />
        </label>
      )}
    </div>
  );
}
