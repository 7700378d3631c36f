import type { JSX } from "hono/jsx/jsx-runtime";
import { lengthsAfloat } from "../../src/engine/board/chart.ts";
import { SEATS } from "../../src/engine/match/seat.ts";
import type { Watched } from "../../src/features/lists/index.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { Battle } from "../board/battle.tsx";
import { Face } from "../board/face.tsx";
import { rulesWords } from "../board/rules-words.ts";
import { OnlineStatus, onlineWords } from "../matches/online-status.tsx";
import { boardPropsOf, matchPath, type OnlineProps } from "../matches/props.ts";
import { Watchers } from "../matches/watchers.tsx";
import { NameLink } from "../ratings/name-link.tsx";
import { Radar } from "../ui/radar.tsx";
import type { ListContext, ListProps } from "./props.ts";
import { SmallCharts } from "./small-chart.tsx";

const MOST_AT_HOME = 3;

/** The most evenly matched battles, sorted by id so that their order does not change with every shot. */
export function shownBattles({ place, list }: ListProps): Watched[] {
  const closest = list.battles.slice(0, place === "home" ? MOST_AT_HOME : undefined);
  return closest.sort((one, other) => (one.online.id < other.online.id ? -1 : 1));
}

export function LiveMatches(props: ListProps): JSX.Element {
  const { t, place, list } = props;
  const battles = shownBattles(props);
  const quiet = battles.length === 0 && place === "home";
  return (
    <ul id="live-list" class="match-list">
      {battles.map((battle) => (
        <LiveRow {...props} {...battle} />
      ))}
      {quiet && <li class="none">{t.lists.nothingLive}</li>}
      {quiet && list.recent && <RecentRow {...props} online={list.recent} />}
    </ul>
  );
}

export function LiveCount(props: ListProps): JSX.Element {
  const { t, place, list } = props;
  const cut = place === "live" && list.total > list.battles.length;
  return (
    <p id="live-count">
      {list.total > 0 && t.lists.battles(list.total)} {cut && t.lists.closestShown(list.battles.length)}
    </p>
  );
}

export function Playing({ t, list }: ListProps): JSX.Element {
  return (
    <p id="playing" class={list.playing > 0 ? "busy" : undefined}>
      {list.playing > 0 ? t.home.playing(list.playing) : t.home.nobodyPlaying}
    </p>
  );
}

export function LiveRow({ online, watchers, t, cosmeticUrls }: ListContext & Watched): JSX.Element {
  const { names, faces, cosmetics, view } = boardPropsOf({ online, t, cosmeticUrls });
  return (
    <li id={`live-${online.id}`}>
      <div class="entry">
        <a href={matchPath(online.id)} aria-label={t.ratings.openMatch(...names)}>
          <SmallCharts view={view} />
        </a>
        <span class="about">
          {SEATS.map((seat) => (
            <span class="rival">
              <Face id={faces?.[seat]} flag={cosmetics?.[seat].flag} />
              <NameLink matchId={online.id} seat={seat} identity={online.seats[seat].identity}>
                <bdi>{names[seat]}</bdi>
              </NameLink>{" "}
              <small>
                {view.tallies
                  ? t.lists.sunk(view.tallies[seat].sunk)
                  : t.board.afloat(lengthsAfloat(view.rules, view.seas[seat].chart).length)}
              </small>{" "}
            </span>
          ))}
          <small>
            {rulesWords(view.rules, t).join(" · ")}{" "}
            {watchers > 0 && <span class="unbroken">· {t.lists.watchers(watchers)}</span>}
          </small>
        </span>
      </div>
    </li>
  );
}

function RecentRow({ online, t, cosmeticUrls }: ListContext & { online: OnlineView }): JSX.Element {
  const { names } = boardPropsOf({ online, t, cosmeticUrls });
  return (
    <li>
      <a href={`${matchPath(online.id)}/replay`}>
        <SmallCharts view={online.match} />
        <span class="about">
          <b>{t.lists.replayOf(...names)}</b> <small>{onlineWords({ online, t, cosmeticUrls }).detail}</small>
        </span>
      </a>
    </li>
  );
}

/** A spectator is shown no invitation, so no origin is needed. */
export function featuredProps({ t, cosmeticUrls }: ListContext, { online }: Watched): OnlineProps {
  return { online, t, cosmeticUrls, origin: "" };
}

/** Its `data-path` tells a new stream which battle the page is on. */
export function Featured(props: ListProps): JSX.Element {
  const { featured } = props;
  return (
    <div id="featured" data-path={`/live/${featured?.online.id ?? "any"}`}>
      {featured ? (
        <FeaturedBattle {...featuredProps(props, featured)} watchers={featured.watchers} />
      ) : (
        <Calm {...props} />
      )}
    </div>
  );
}

function FeaturedBattle(props: OnlineProps & { watchers: number }): JSX.Element {
  const { online, t, watchers } = props;
  return (
    <div class="night">
      <div id="match">
        <div class="bar">
          <OnlineStatus {...props} />
        </div>
        <Watchers count={watchers} t={t} />
        <div id="stage" data-layout="watching">
          <Battle {...boardPropsOf(props)} />
        </div>
      </div>
      <a class="button primary" href={matchPath(online.id)}>
        {t.lists.watch}
      </a>
    </div>
  );
}

function Calm(props: ListProps): JSX.Element {
  const { t, list } = props;
  return (
    <section class="card scene">
      <Radar />
      <div>
        <h2>{t.lists.calm}</h2>
        <p>{t.lists.calmDetail}</p>
        {list.recent && (
          <ul class="match-list">
            <RecentRow {...props} online={list.recent} />
          </ul>
        )}
        <button type="submit" form="quick" class="button large primary">
          {t.home.quickMatch}
        </button>
      </div>
    </section>
  );
}

/** The element that the stream attaches to, and the alert that says when the connection is lost. */
export function ListStream({ t }: Pick<ListContext, "t">): JSX.Element {
  return (
    <>
      <p id="connection" role="alert" data-lost={t.online.reconnecting} />
      <div id="stream" hx-swap="none" />
    </>
  );
}
