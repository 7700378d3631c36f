import type { JSX } from "hono/jsx/jsx-runtime";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { returnPath } from "../tournaments/paths.ts";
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
      <form action={path}>
        <button type="submit" name="open" value="rules" data-opens="rules">
          {t.rules.open}
        </button>
      </form>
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
        <form action={path}>
          <button type="submit" name="open" value="report" data-opens="report">
            {t.moderation.title}
          </button>
        </form>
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
