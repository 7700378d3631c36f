import type { JSX } from "hono/jsx/jsx-runtime";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { ChallengeView } from "../../src/features/hunts/index.ts";
import { NameError, NameField } from "../accounts/name-field.tsx";
import type { Rejected } from "../board/board-props.ts";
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

/** An offer to set a name before the first shot, with the name that was refused if there was one. */
export interface NameOffer {
  readonly rejected?: Rejected;
}

type ChallengeProps = Visit & { readonly challenge: ChallengeView; readonly naming?: NameOffer };

export function challengeBoard(challenge: ChallengeView, visit: Visit, naming?: NameOffer): Board {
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
    panel: <Panel {...visit} challenge={challenge} naming={naming} />,
  });
}

function Panel({ challenge: { id, own, result, scores }, naming, ticket, page: { t } }: ChallengeProps): JSX.Element {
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
        {naming && (
          <form method="post" action={`${challengePath(id)}/name`} class="typed">
            <Ticket ticket={ticket} />
            <NameField label={t.friends.nameFirst} rejected={naming.rejected} />
            <button type="submit" class="button">
              {t.account.saveName}
            </button>
            <NameError rejected={naming.rejected} />
          </form>
        )}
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
