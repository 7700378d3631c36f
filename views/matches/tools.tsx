import type { JSX } from "hono/jsx/jsx-runtime";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { returnPath } from "../tournaments/paths.ts";
import { OpenButton } from "../ui/dialog.tsx";
import { actionsFor, isDailyView, matchPath, type OnlineProps } from "./props.ts";

export function canLeave({ match, early, terms, awaitsOpponent }: OnlineView): boolean {
  if (terms.refereed && awaitsOpponent) return false;
  return !early && match.viewer !== "spectator" && (match.phase === "placing" || match.phase === "battle");
}

/** The menu's items that depend on the state of the match. */
export function Tools({ online, t, open }: OnlineProps): JSX.Element {
  const path = matchPath(online.id);
  return (
    <div id="tools">
      {online.match.viewer === "spectator" && <p>{t.online.watching}</p>}
      <OpenButton dialog="rules" page={path}>
        {t.rules.open}
      </OpenButton>
      {isDailyView(online) && online.match.viewer !== "spectator" && (
        <a href="/friends#notifications">{t.inbox.push.title}</a>
      )}
      {online.terms.refereed && <a href={returnPath(online.id)}>{t.tournaments.back}</a>}
      {online.standby === "available" && (
        <form {...actionsFor(online.id)("decline")} hx-swap="none">
          <button type="submit">{t.lobby.stopAsking}</button>
        </form>
      )}
      {online.match.viewer !== "spectator" && online.seats.every(({ identity }) => identity?.kind === "player") && (
        <OpenButton dialog="report" page={path}>
          {t.moderation.title}
        </OpenButton>
      )}
      {canLeave(online) && open !== "leave" && (
        <form method="post" action={`${path}/leave`}>
          <button type="submit" data-opens="leave">
            {t.online.leave}
          </button>
        </form>
      )}
    </div>
  );
}
