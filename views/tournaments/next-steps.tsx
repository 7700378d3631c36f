import type { JSX } from "hono/jsx/jsx-runtime";
import { matchPath, type OnlineProps } from "../matches/props.ts";
import { NewMedals } from "../medals/medals.tsx";
import { Action } from "./action.tsx";
import { returnPath } from "./paths.ts";

/** What follows a tournament's match, in place of a rematch. */
export function NextInTournament({ online, t }: OnlineProps): JSX.Element {
  const { id, kind, match, medals } = online;
  return (
    <div id="next-match">
      <div class="steps">
        <a class="button primary" href={returnPath(id)}>
          {t.tournaments.back}
        </a>
        {kind === "arena" && match.viewer !== "spectator" && (
          <Action path={`${returnPath(id)}/rest`} label={t.tournaments.rest} />
        )}
        {match.moves.length > 0 && (
          <a class="button" href={`${matchPath(id)}/review`}>
            {t.review.name}
          </a>
        )}
      </div>
      {medals && <NewMedals ids={medals} t={t} />}
    </div>
  );
}
