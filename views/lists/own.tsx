import type { JSX } from "hono/jsx/jsx-runtime";
import { opponentOf } from "../../src/engine/match/seat.ts";
import type { PastMatch } from "../../src/features/lists/index.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { onlineWords } from "../matches/online-status.tsx";
import { isDailyView, matchPath, nameOf } from "../matches/props.ts";
import type { Messages } from "../messages/messages.ts";
import { NameLink } from "../ratings/name-link.tsx";
import { onlineWordsOf } from "../variants/online-words.ts";
import type { ListContext, OwnMatches, RunningMatch } from "./props.ts";
import { SmallCharts } from "./small-chart.tsx";

/** A player's matches, the running ones first. */
export function OwnList({ running, past, zone, ...context }: ListContext & OwnMatches): JSX.Element {
  return (
    <ul
      id="own-list"
      class="match-list"
      data-changing={running.some(({ online }) => !isDailyView(online)) || undefined}
    >
      {running.map((match) => (
        <RunningRow {...context} {...match} />
      ))}
      {past.map((match) => (
        <PastRow match={match} zone={zone} t={context.t} />
      ))}
    </ul>
  );
}

export function runningTitle({ match, seats, invitation }: OnlineView, t: Messages): string {
  const opponent = match.viewer === "spectator" ? null : seats[opponentOf(match.viewer)].identity;
  if (opponent) return t.home.versus(nameOf(opponent, t));
  return invitation ? t.home.openRoom : t.home.openTable;
}

export function runningState({ online, paused, t, cosmeticUrls }: ListContext & RunningMatch): string {
  return paused ? t.lobby.searchPaused : onlineWords({ online, t, cosmeticUrls }).headline;
}

function RunningRow(props: ListContext & RunningMatch): JSX.Element {
  const { online, t } = props;
  const { match } = online;
  return (
    <li>
      <a href={matchPath(online.id)}>
        <SmallCharts view={match} />
        <span class="about">
          <b>{runningTitle(online, t)}</b>{" "}
          <small class={match.turn === match.viewer ? "your-turn" : undefined}>{runningState(props)}</small>
        </span>
      </a>
    </li>
  );
}

function PastRow({ match, zone, t }: { match: PastMatch; zone: string; t: Messages }): JSX.Element {
  const { id, opponent, won, reason, rules, shots, endedAt } = match;
  const results = reason === "sunk" ? onlineWordsOf(rules).pastResults?.(t) : undefined;
  const result = won === null ? "none" : won ? "won" : "lost";
  return (
    <li>
      <div class="entry">
        <a href={matchPath(id)} aria-label={t.ratings.openResult(t.lists.results[result], nameOf(opponent, t))}>
          <span class={`verdict ${result}`}>{t.lists.results[result]}</span>
        </a>{" "}
        <span class="about">
          <NameLink matchId={id} seat={match.opponentSeat} identity={match.hasAlias ? null : opponent}>
            <b>{t.home.versus(nameOf(opponent, t))}</b>
          </NameLink>{" "}
          <small>
            {results?.[result] ?? t.lists.reason(reason, won === true)} · {t.lists.shots(shots)} ·{" "}
            <time datetime={new Date(endedAt).toISOString()}>{t.lists.day(endedAt, zone)}</time>
          </small>
        </span>
      </div>
      {shots > 0 && (
        <a class="button" href={`${matchPath(id)}/replay`}>
          {t.lists.replay}
        </a>
      )}
    </li>
  );
}
