import { replaySteps } from "../../src/analysis/hindsight.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import { en as t } from "../../views/messages/en/index.ts";
import { Game } from "../../views/offline/game.tsx";
import { SetUp } from "../../views/offline/set-up.tsx";
import { WholeReview } from "../../views/reviews/review.tsx";

const NAMES = ["<b>\"Ann\" & 'Bo'</b>", "שלום 7!"] as const;

/** Each kind of screen that the device draws, as markup. It is run with both JSX runtimes. */
export function deviceScreens(views: MatchView[], review): string[] {
  const score = { names: NAMES, wins: [2, 1] };
  const ended = views.at(-1);
  const game = (view: MatchView, covered: boolean) => ({
    view,
    score,
    holder: 0,
    covered,
    hinted: false,
    cosmetics: {},
  });
  const choice = { variant: ended.rules.variant, noTouch: true, fireAgain: false, level: "master", names: NAMES };
  const position = { path: "", field: "shot", at: 3, last: review.shots.length };
  return [
    <SetUp choice={choice} scores={[score]} t={t} nameError="<No>" />,
    <Game game={game(views[0], true)} t={t} />,
    ...views.map((view) => <Game game={game(view, false)} t={t} rejected={{ text: '"<', message: "&" }} />),
    <WholeReview view={ended} names={NAMES} review={review} position={position} steps={replaySteps(ended)} t={t}>
      {[0, "<", null, false]}
    </WholeReview>,
  ].map(String);
}
