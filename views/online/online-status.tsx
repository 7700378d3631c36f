import type { JSX } from "hono/jsx/jsx-runtime";
import { opponentOf, SEATS } from "../../src/engine/seat.ts";
import type { Countdown, OnlineView } from "../../src/features/matches/online-view.ts";
import { Status } from "../components/status.tsx";
import { type StatusWords, statusWords } from "../components/status-words.ts";
import { actionsFor, boardPropsOf, matchPath, type OnlineProps } from "./props.ts";

/** `since` is the version that the rest of an update builds on. An update without it is the whole state. */
export function OnlineStatus(props: OnlineProps & { since?: number }): JSX.Element {
  const { online, t, since } = props;
  const attributes = {
    "data-version": online.version,
    "data-since": since,
    "data-next": online.nextId === null ? undefined : matchPath(online.nextId),
  };
  const clock = online.countdown ? <Clock {...online.countdown} label={t.online.secondsLeft} /> : undefined;
  return (
    <Status view={online.match} {...onlineWords(props)} clock={clock} attributes={attributes}>
      {isAutoPlaying(online) && (
        <form id="control" {...actionsFor(online.id)("control")}>
          <button type="submit" class="button primary">
            {t.online.takeControl}
          </button>
        </form>
      )}
      {online.awaitsOpponent && (
        <form id="control" class="late" {...actionsFor(online.id)("cancel")}>
          <button type="submit" class="button">
            {t.lobby.cancel}
          </button>
        </form>
      )}
    </Status>
  );
}

function Clock({ remainingMs, totalMs, label }: Countdown & { label: string }): JSX.Element {
  return (
    <div id="clock" role="timer" aria-label={label} data-remaining={remainingMs} data-total={totalMs}>
      {Math.ceil(remainingMs / 1000)}
    </div>
  );
}

function isAutoPlaying({ match, seats }: OnlineView): boolean {
  return match.phase === "battle" && match.viewer !== "spectator" && seats[match.viewer].auto;
}

export function onlineWords(props: Omit<OnlineProps, "origin">): StatusWords {
  const { online, t } = props;
  const { phase, viewer } = online.match;
  if (phase === "waiting") return waitingWords(props);
  const board = boardPropsOf(props);
  const words = statusWords(board, online.kind === "bot");
  if (phase === "over") return words;
  if (online.awaitsOpponent && viewer !== "spectator") {
    return { ...words, detail: t.online.clockWaits(board.names[opponentOf(viewer)]) };
  }
  const away = SEATS.filter((seat) => seat !== viewer && online.seats[seat].away).map((seat) =>
    t.online.isAway(board.names[seat]),
  );
  // In battle the last shot still matters. While placing, there is only room for the news.
  if (phase === "placing" && away.length > 0) return { ...words, detail: away.join(" ") };
  return { ...words, headline: isAutoPlaying(online) ? t.online.autoOn : words.headline, aside: away.join(" ") };
}

function waitingWords({ online, t: { lobby } }: Omit<OnlineProps, "origin">): StatusWords {
  if (online.match.viewer === "spectator") return { headline: lobby.notStarted, detail: lobby.notStartedDetail };
  if (online.invitation) return { headline: lobby.roomOpen, detail: lobby.roomOpenDetail };
  return { headline: lobby.searching, detail: lobby.searchingDetail };
}
