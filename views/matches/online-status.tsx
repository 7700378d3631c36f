import type { JSX } from "hono/jsx/jsx-runtime";
import { opponentOf, SEATS } from "../../src/engine/match/seat.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import type { BoardProps } from "../board/board-props.ts";
import { Status } from "../board/status.tsx";
import { type StatusWords, statusWords } from "../board/status-words.ts";
import { actionsFor, boardPropsOf, matchPath, type OnlineProps } from "./props.ts";

/** All that the status says. `since` is the version that the rest of an update builds on, unless it is whole. */
export function statusTexts(props: OnlineProps, since?: number, board?: BoardProps): string[] {
  const { version, countdown } = props.online;
  const { headline, detail, recap = "", aside = "" } = onlineWords(props, board);
  const words = [headline, detail, recap, aside, `${version}`, `${since ?? ""}`];
  if (!countdown) return words;
  const { remainingMs, totalMs } = countdown;
  return [...words, `${remainingMs}`, `${totalMs}`, `${Math.ceil(remainingMs / 1000)}`];
}

/** Whether the status has a button, which names its match. */
export function hasControl(online: OnlineView): boolean {
  return isAutoPlaying(online) || online.awaitsOpponent;
}

export function OnlineStatus(props: OnlineProps & { texts?: readonly string[] }): JSX.Element {
  const { online, t, texts = statusTexts(props) } = props;
  const [headline = "", detail = "", recap, aside, version, since, remaining, total, seconds] = texts;
  const attributes = {
    "data-version": version,
    "data-since": since || undefined,
    "data-next": online.nextId === null ? undefined : matchPath(online.nextId),
  };
  const clock = seconds && (
    <div id="clock" role="timer" aria-label={t.online.secondsLeft} data-remaining={remaining} data-total={total}>
      {seconds}
    </div>
  );
  return (
    <Status view={online.match} {...{ headline, detail, recap, aside, clock, attributes }}>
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

function isAutoPlaying({ match, seats }: OnlineView): boolean {
  return match.phase === "battle" && match.viewer !== "spectator" && seats[match.viewer].auto;
}

export function onlineWords(props: Omit<OnlineProps, "origin">, board = boardPropsOf(props)): StatusWords {
  const { online, t } = props;
  const { phase, viewer } = online.match;
  if (phase === "waiting") return waitingWords(props);
  const words = statusWords(board, online.seats[1].identity?.kind === "bot");
  if (phase === "over") return words;
  if (online.awaitsOpponent && viewer !== "spectator") {
    return { ...words, detail: t.online.clockWaits(board.names[opponentOf(viewer)]) };
  }
  const away = SEATS.filter((seat) => seat !== viewer && online.seats[seat].away).map((seat) =>
    t.online.isAway(board.names[seat]),
  );
  // In battle the last shot still matters. While placing, there is only room for the news.
  if (phase === "placing" && away.length > 0) return { ...words, detail: away.join(" ") };
  return {
    ...words,
    headline: isAutoPlaying(online) ? t.online.autoOn : words.headline,
    aside: away.join(" ") || (isAutoPlaying(online) ? "" : words.aside),
  };
}

function waitingWords({ online, t: { lobby } }: Omit<OnlineProps, "origin">): StatusWords {
  if (online.match.viewer === "spectator") return { headline: lobby.notStarted, detail: lobby.notStartedDetail };
  if (online.invitation) return { headline: lobby.roomOpen, detail: lobby.roomOpenDetail };
  return { headline: lobby.searching, detail: online.requeued ? lobby.requeued : lobby.searchingDetail };
}
