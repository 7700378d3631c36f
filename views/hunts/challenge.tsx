import type { JSX } from "hono/jsx/jsx-runtime";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { ChallengeView } from "../../src/features/hunts/index.ts";
import { Placing } from "../board/placing.tsx";
import { Status } from "../board/status.tsx";
import { SIGNED_IN, Ticket } from "../lobby/forms.tsx";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { literal } from "../ui/literals.ts";
import { type Board, huntBoard, type Visit } from "./board.tsx";
import { HideForm } from "./hide-form.tsx";
import { actionsAt, challengePath, ownTryPath } from "./paths.ts";
import { ResultFigures } from "./result.tsx";
import { Scores } from "./scores.tsx";

type ChallengeProps = Visit & { readonly challenge: ChallengeView };

export function challengeBoard(challenge: ChallengeView, visit: Visit): Board {
  const words = visit.page.t.hunts.challenge;
  return huntBoard(challenge, visit, {
    title: words.from(challenge.sender && literal(challenge.sender)),
    path: challengePath(challenge.id),
    owner: words.hunt,
    fields: (
      <span hidden>
        <Ticket ticket={visit.ticket} />
      </span>
    ),
    panel: <Panel {...visit} challenge={challenge} />,
  });
}

function Panel({ challenge: { id, own, result, scores }, page: { t } }: ChallengeProps): JSX.Element {
  const words = t.hunts.challenge;
  const back = (
    <a class="button" href={challengePath(id)}>
      {words.toResults}
    </a>
  );
  if (!result || !scores) {
    return (
      <div class="card about">
        <p>{own ? words.aboutOwn : words.about}</p>
        <p>{t.hunts.rules}</p>
        {own && back}
      </div>
    );
  }
  return (
    <section id="ending" class="card" tabindex={-1} aria-label={t.hunts.result}>
      <ResultFigures
        result={result}
        path={own ? ownTryPath(id) : challengePath(id)}
        reviewPath={`${challengePath(id)}/review`}
        t={t}
      />
      {own && <p>{words.aboutOwn}</p>}
      <h2>{words.results}</h2>
      <Scores scores={scores} t={t} />
      <div class="row">{own ? back : <HideForm label={words.hideOne} ticket={SIGNED_IN} primary />}</div>
    </section>
  );
}

/** `picked` is the ship last chosen with scripts off. */
export function hidingBoard(id: string, view: MatchView, { page, rejected }: Visit, picked?: number): Board {
  const { t } = page;
  const words = t.hunts.challenge;
  const path = challengePath(id);
  const cosmetics = [cosmeticsOf(page.equippedIds ?? {}, page.cosmeticUrls, t), {}] as const;
  const board = {
    view,
    t,
    rejected,
    cosmetics,
    names: [t.board.ownSea, ""] as const,
    faces: [page.crest?.(), undefined] as const,
    actions: actionsAt(path),
  };
  return {
    title: words.placing,
    path,
    status: (
      <Status view={view} headline={words.placing} detail={words.placingDetail} attributes={{ "data-version": 0 }} />
    ),
    stage: (
      <div id="stage" data-layout="placing">
        <Placing {...board} seat={0} picked={picked} />
      </div>
    ),
  };
}
