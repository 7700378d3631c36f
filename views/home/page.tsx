import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Rules } from "../../src/engine/board/rules.ts";
import type { SeaView } from "../../src/engine/match/view.ts";
import type { PaceChoice } from "../../src/features/lobby/index.ts";
import { BotButtons } from "../board/bot-buttons.tsx";
import { SeaPicture } from "../board/sea-picture.tsx";
import { HideForm } from "../hunts/hide-form.tsx";
import { DAILY_PATH } from "../hunts/paths.ts";
import { Layout, type PageContext } from "../layout/layout.tsx";
import { ListStream, LiveCount, LiveMatches } from "../lists/live.tsx";
import { OwnList, runningState, runningTitle } from "../lists/own.tsx";
import type { ListProps, OwnMatches, RunningMatch } from "../lists/props.ts";
import { CodeForm, CreateRoomForm, QuickMatchForm, Ticket } from "../lobby/forms.tsx";
import { matchPath } from "../matches/props.ts";
import { Badge, type Drawing } from "../ui/badge.tsx";
import { isSecure } from "../ui/loopback.ts";

const MOST_OWN = 3;

interface HomeProps {
  readonly page: PageContext;
  readonly ticket: string | undefined;
  readonly own: OwnMatches;
  readonly live: ListProps;
  readonly paces: readonly PaceChoice[];
  readonly picture: { readonly sea: SeaView; readonly rules: Rules };
}

export function HomePage({ page, ticket, own, live, paces, picture }: HomeProps): JSX.Element {
  const { t } = page;
  const { running } = own;
  return (
    <Layout page={page} title={t.home.title} scripts={["page.js", "match.js"]}>
      <main class="home">
        {running.length > 0 && <Running running={running} page={page} />}
        <section class="hero">
          <div>
            <h1>{t.home.headline}</h1>
            <p>{t.home.lead}</p>
            <div class="row">
              <QuickMatchForm t={t} ticket={ticket} primary={running.length === 0} />
              <CreateRoomForm t={t} ticket={ticket} paces={paces} />
            </div>
            <div class="got-a-code">
              <h2>{t.lobby.codeTitle}</h2>
              <CodeForm t={t} compact />
            </div>
          </div>
          <SeaPicture {...picture} label={t.home.picture} />
        </section>
        <OtherWays page={page} ticket={ticket} />
        <div class="cards">
          <MyMatches own={own} page={page} />
          <Live {...live} />
        </div>
      </main>
    </Layout>
  );
}

function Running({
  running,
  page: { t, cosmeticUrls },
}: {
  running: readonly RunningMatch[];
  page: PageContext;
}): JSX.Element {
  return (
    <section id="running" class="card running" data-changing>
      <h2>{t.home.running}</h2>
      <ul>
        {running.map(({ online, paused }, index) => (
          <li>
            <p>
              <b>{runningTitle(online, t)}</b> {runningState({ online, paused, t, cosmeticUrls })}
            </p>
            <a class={index === 0 ? "button primary" : "button"} href={matchPath(online.id)}>
              {t.home.resume}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function OtherWays({ page: { t, origin }, ticket }: Pick<HomeProps, "page" | "ticket">): JSX.Element {
  // Without a service worker, nothing is kept for use with no connection.
  const offline = isSecure(origin?.() ?? "") ? `${t.home.offline} ${t.home.offlineKept}` : t.home.offline;
  const { daily, challenge } = t.hunts;
  return (
    <div class="ways">
      <Way drawing="bot" title={t.home.botTitle} lead={t.home.bot}>
        <form method="post" action="/bot">
          <Ticket ticket={ticket} />
          <BotButtons t={t} />
        </form>
      </Way>
      <Way drawing="phone" title={t.home.offlineTitle} lead={offline}>
        <a class="button" href="/offline">
          {t.site.playOffline}
        </a>
      </Way>
      <Way drawing="sunrise" title={daily.title} lead={daily.lead}>
        <a class="button" href={DAILY_PATH}>
          {daily.toToday}
        </a>
      </Way>
      <Way drawing="pennant" title={challenge.title} lead={challenge.lead}>
        <HideForm label={challenge.hide} ticket={ticket} />
      </Way>
    </div>
  );
}

interface WayProps {
  readonly drawing: Drawing;
  readonly title: string;
  readonly lead: string;
  readonly children: Child;
}

function Way({ drawing, title, lead, children }: WayProps): JSX.Element {
  return (
    <section class="card">
      <h2 class="badged">
        <Badge drawing={drawing} />
        {title}
      </h2>
      <p>{lead}</p>
      {children}
    </section>
  );
}

function MyMatches({ own, page: { t, cosmeticUrls } }: Pick<HomeProps, "own" | "page">): JSX.Element {
  const running = own.running.slice(0, MOST_OWN);
  const past = own.past.slice(0, MOST_OWN - running.length);
  const any = running.length + past.length > 0;
  return (
    <section class="card">
      <header>
        <h2>{t.lists.mine}</h2>
        {any && <a href="/matches">{t.lists.allMine}</a>}
      </header>
      {any ? (
        <OwnList {...own} running={running} past={past} t={t} cosmeticUrls={cosmeticUrls} />
      ) : (
        <p class="badged">
          <Badge drawing="replay" />
          {t.lists.noneYetDetail}
        </p>
      )}
    </section>
  );
}

function Live(props: ListProps): JSX.Element {
  const { t } = props;
  return (
    <section class="card" data-path="/live">
      <header>
        <h2>{t.lists.live}</h2>
        <a href="/live">{t.lists.allLive}</a>
      </header>
      <LiveMatches {...props} />
      <LiveCount {...props} />
      <ListStream t={t} />
    </section>
  );
}
