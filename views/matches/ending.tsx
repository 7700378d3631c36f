import type { JSX } from "hono/jsx/jsx-runtime";
import { opponentOf, sideOf } from "../../src/engine/match/seat.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { Figures } from "../board/figures.tsx";
import { QuickMatchForm, SIGNED_IN } from "../lobby/forms.tsx";
import { RatingLine } from "../ratings/news.tsx";
import { Radar } from "../ui/radar.tsx";
import { boardPropsOf, matchPath, type OnlineProps } from "./props.ts";

export function Ending(props: OnlineProps): JSX.Element {
  return (
    <section id="ending" class="card" tabindex={-1}>
      <Figures {...boardPropsOf(props)} />
      <NextMatch {...props} />
    </section>
  );
}

export function NextMatch(props: OnlineProps): JSX.Element {
  const { online, t } = props;
  const { viewer } = online.match;
  const first = sideOf(viewer);
  const series = t.online.series(online.series[first], online.series[opponentOf(first)]);
  const offered = viewer !== "spectator" && online.seats[viewer].offersRematch;
  return (
    <div id="next-match">
      {online.rating && <RatingLine news={online.rating} t={t} />}
      <p role="status">
        <b>{series}</b> {rematchWords(props)}
      </p>
      <div class="row">
        {canPlayAgain(online) && online.nextId === null && (
          <form id="rematch" {...boardPropsOf(props).actions("rematch")}>
            <button type="submit" class={offered ? "button" : "button primary"} disabled={offered}>
              {t.board.rematch}
            </button>
          </form>
        )}
        {online.nextId !== null && (
          <a class="button primary" href={matchPath(online.nextId)}>
            {t.online.toRematch}
          </a>
        )}
        <a class="button" href="/">
          {t.site.backHome}
        </a>
      </div>
      {offered && online.nextId === null && (
        <form id="withdraw" {...boardPropsOf(props).actions("withdraw")}>
          <button type="submit" class="button">
            {t.online.withdrawOffer}
          </button>
        </form>
      )}
      {online.match.moves.length > 0 && (
        <div class="row looking-back">
          <a href={`${matchPath(online.id)}/review`}>{t.online.toReview}</a>
          <a href={`${matchPath(online.id)}/replay`}>{t.online.toReplay}</a>
        </div>
      )}
    </div>
  );
}

function canPlayAgain({ match, seats }: OnlineView): boolean {
  return match.viewer !== "spectator" && seats.every(({ identity }) => identity?.kind !== "deleted");
}

function rematchWords(props: OnlineProps): string | undefined {
  const { online, t } = props;
  const { viewer } = online.match;
  if (online.nextId !== null) return t.online.rematchOn;
  if (viewer === "spectator" || !canPlayAgain(online)) return undefined;
  const opponent = opponentOf(viewer);
  const name = boardPropsOf(props).names[opponent];
  const { away, offersRematch } = online.seats[opponent];
  if (online.seats[viewer].offersRematch) return (away ? t.online.rematchSentAway : t.online.rematchSent)(name);
  if (!offersRematch) return t.online.rematchPrompt;
  return away ? `${t.online.rematchOffered(name)} ${t.online.isAway(name)}` : t.online.rematchOffered(name);
}

/** A table or a room that closed before both of its players had come. */
export function NeverBegun({ online, t }: OnlineProps): JSX.Element {
  return (
    <section class="card scene">
      <Radar still />
      <div>
        <h2>{t.online.closedTitle}</h2>
        <p>{t.online.closedDetail}</p>
        <div class="row">
          {online.match.viewer !== "spectator" && <QuickMatchForm t={t} ticket={SIGNED_IN} primary />}
          <a class="button large" href="/">
            {t.site.backHome}
          </a>
        </div>
      </div>
    </section>
  );
}
