import type { JSX } from "hono/jsx/jsx-runtime";
import { opponentOf, SEATS } from "../../src/engine/match/seat.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import type { BoardProps } from "../board/board-props.ts";
import { clockText } from "../board/clock-text.ts";
import type { StatusWords } from "../board/move-words.ts";
import { Status } from "../board/status.tsx";
import { statusWords } from "../board/status-words.ts";
import type { Messages } from "../messages/messages.ts";
import { actionsFor, boardPropsOf, isDailyView, matchPath, type OnlineProps } from "./props.ts";
import { shortTimeLeft } from "./short-time.ts";

interface OnlineStatusProps extends Omit<OnlineProps, "origin"> {
  /** The version that the rest of an update builds on. A whole update has none. */
  readonly since?: number;
  /** The board's props, if the caller has already built them. */
  readonly board?: BoardProps;
}

export function OnlineStatus(props: OnlineStatusProps): JSX.Element {
  const { online, t, since, board } = props;
  const { countdown } = online;
  const attributes = {
    "data-version": online.version,
    "data-since": since,
    "data-asked": online.standby === "asked" ? "" : undefined,
    "data-next": online.nextId === null ? undefined : matchPath(online.nextId),
  };
  const clock = countdown && <Clock {...countdown} daily={isDailyView(online)} t={t} />;
  const { headline, detail, recap, aside } = onlineWords(props, board);
  return (
    <Status
      view={online.match}
      headline={headline}
      detail={detail}
      recap={recap}
      aside={aside}
      clock={clock}
      attributes={attributes}
    >
      {isAutoPlaying(online) && (
        <form id="control" {...actionsFor(online.id)("control")}>
          <button type="submit" class="button primary">
            {t.online.takeControl}
          </button>
        </form>
      )}
      {hasMoved(online) && (
        <a id="control" class="button" href={`${matchPath(online.id)}/next`}>
          {t.dailyMatches.nextMatch}
        </a>
      )}
      {online.standby === "asked" && <Question {...props} />}
      {(online.early === "placing" || (online.awaitsOpponent && !online.terms.refereed)) && (
        <form id="control" class={online.early ? undefined : "late"} {...actionsFor(online.id)("cancel")}>
          <button type="submit" class="button">
            {cancelLabel(online, t)}
          </button>
        </form>
      )}
    </Status>
  );
}

/** While placing early, a plain "Cancel" would be taken for the way back to the invitation. */
function cancelLabel({ early, kind }: OnlineView, t: Messages): string {
  if (!early) return t.lobby.cancel;
  return kind === "invitation" ? t.friends.withdraw : t.lobby.closeRoom;
}

interface ClockProps {
  readonly remainingMs: number;
  readonly totalMs: number;
  readonly daily: boolean;
  readonly t: Messages;
}

function Clock({ remainingMs, totalMs, daily, t }: ClockProps): JSX.Element {
  return (
    <div
      id={daily ? "time-left" : "clock"}
      role="timer"
      aria-label={t.online.timeLeft}
      data-remaining={remainingMs}
      data-total={totalMs}
    >
      {daily ? shortTimeLeft(remainingMs, t.site.language) : clockText(Math.ceil(remainingMs / 1000))}
    </div>
  );
}

/** Whether the viewer has done their part in a daily match, which now waits for the other side. */
function hasMoved(online: OnlineView): boolean {
  const { viewer, phase, ready, turn } = online.match;
  if (!isDailyView(online) || viewer === "spectator") return false;
  return phase === "placing" ? ready[viewer] : turn === opponentOf(viewer);
}

/** Asks a player who stayed available whether they will play the person who has arrived. */
function Question({ online, t }: OnlineStatusProps): JSX.Element {
  const actions = actionsFor(online.id);
  return (
    <div id="question">
      <form {...actions("accept")}>
        <button type="submit" class="button primary">
          {t.lobby.accept}
        </button>
      </form>
      <form {...actions("decline")}>
        <button type="submit" class="button">
          {t.lobby.decline}
        </button>
      </form>
    </div>
  );
}

function isAutoPlaying({ match, seats }: OnlineView): boolean {
  return match.phase === "battle" && match.viewer !== "spectator" && seats[match.viewer].auto;
}

export function onlineWords(props: Omit<OnlineProps, "origin">, board = boardPropsOf(props)): StatusWords {
  const { online, t } = props;
  const { phase, viewer } = online.match;
  if (phase === "waiting") return waitingWords(props);
  if (online.early === "placing") return { headline: t.status.place, detail: t.dailyMatches.placeDetail };
  if (online.standby === "asked") return { headline: t.lobby.personHere, detail: t.lobby.personHereDetail };
  const words = statusWords(board, online.seats[1].identity?.kind === "bot");
  if (isDailyView(online) && online.match.result?.reason === "absent")
    return { ...words, detail: t.dailyMatches.timedOut };
  if (online.suspended) return { ...words, detail: t.problems.suspended.title };
  if (online.isLastChance) return { ...words, aside: t.dailyMatches.lastChance };
  if (online.planStopped) return { ...words, aside: t.dailyMatches.planStopped };
  if (phase === "over") return online.declined ? { ...words, detail: t.friends.declined } : words;
  if (online.awaitsOpponent && viewer !== "spectator") {
    const waits = online.terms.refereed ? t.tournaments.awaited : t.online.clockWaits;
    return { ...words, detail: waits(board.names[opponentOf(viewer)]) };
  }
  const away = SEATS.filter((seat) => seat !== viewer && online.seats[seat].away).map((seat) =>
    t.online.isAway(board.names[seat]),
  );
  // While placing, "is away" replaces the detail for lack of room. In battle it is added after the last shot.
  if (phase === "placing" && away.length > 0) return { ...words, detail: away.join(" ") };
  if (away.length === 0 && !isAutoPlaying(online)) return words;
  return {
    ...words,
    headline: isAutoPlaying(online) ? t.online.autoOn : words.headline,
    aside: away.join(" ") || (isAutoPlaying(online) ? "" : words.aside),
  };
}

function waitingWords({ online, t: { lobby, friends } }: Omit<OnlineProps, "origin">): StatusWords {
  if (online.match.viewer === "spectator") return { headline: lobby.notStarted, detail: lobby.notStartedDetail };
  if (online.invitation) return { headline: lobby.roomOpen, detail: lobby.roomOpenDetail };
  if (online.kind === "invitation") return { headline: friends.invited, detail: lobby.roomOpenDetail };
  if (online.alone) return { headline: lobby.alone, detail: lobby.searchingDetail };
  return { headline: lobby.searching, detail: online.requeued ? lobby.requeued : lobby.searchingDetail };
}
