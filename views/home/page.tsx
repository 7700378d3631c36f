import type { JSX } from "hono/jsx/jsx-runtime";
import type { DailyView } from "../../src/features/hunts/index.ts";
import type { PaceChoice } from "../../src/features/lobby/index.ts";
import type { Progress } from "../../src/features/voyage/index.ts";
import { InboxList, type InboxProps } from "../inbox/list.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { ListStream, LiveCount, LiveMatches, Playing } from "../lists/live.tsx";
import { OwnList } from "../lists/own.tsx";
import type { ListProps, OwnMatches } from "../lists/props.ts";
import { CodeForm, CreateRoomForm, QuickMatchForm } from "../lobby/forms.tsx";
import { isDailyView } from "../matches/props.ts";
import { TOURNAMENTS_PATH } from "../tournaments/paths.ts";
import { VoyageTile } from "../voyage/tile.tsx";
import { Convoy } from "./convoy.tsx";
import { Running } from "./running.tsx";
import { CheckInTile, DailyTile, OtherWays } from "./tiles.tsx";
import { OwnTournaments } from "./tournaments.tsx";

export interface HomeProps {
  readonly page: PageContext;
  readonly ticket: string | undefined;
  readonly own: OwnMatches;
  readonly live: ListProps;
  readonly daily: DailyView | undefined;
  readonly inbox: InboxProps;
  readonly voyage: Progress;
  readonly paces: readonly PaceChoice[];
}

export function HomePage(props: HomeProps): JSX.Element {
  const { page, own, live, inbox } = props;
  // A daily match needs nothing of its player until it comes to their inbox.
  const running = own.running.filter(
    ({ online }) => !isDailyView(online) && !inbox.items.some(({ subject }) => subject === online.id),
  );
  const { t } = page;
  return (
    <Layout page={page} title={t.home.title} scripts={["page.js", "match.js"]}>
      <main class="home" data-reloads>
        <InboxList {...inbox} />
        {running.length > 0 && <Running running={running} page={page} />}
        <OwnTournaments page={page} />
        <Hero {...props} />
        <VoyageTile progress={props.voyage} ticket={props.ticket} t={t} />
        <DailyTile {...props} />
        <CheckInTile {...props} />
        <section class="card got-a-code">
          <h2>{t.lobby.codeTitle}</h2>
          <CodeForm t={t} compact />
          <a href={TOURNAMENTS_PATH}>{t.tournaments.hostOne}</a>
        </section>
        <OtherWays {...props} />
        <Live {...live} />
        <MyMatches {...props} />
      </main>
    </Layout>
  );
}

function Hero({ page: { t }, ticket, live, paces }: HomeProps): JSX.Element {
  return (
    <section class="hero night">
      <Convoy />
      <h1>{t.home.headline}</h1>
      <p class="lead">{t.home.lead}</p>
      <Playing {...live} />
      <div class="starts">
        <QuickMatchForm t={t} ticket={ticket} primary />
        <a class="button large" href="/bot">
          {t.home.playBot}
        </a>
        <CreateRoomForm t={t} ticket={ticket} paces={paces} />
      </div>
    </section>
  );
}

function MyMatches({ own, page: { t, cosmeticUrls } }: HomeProps): JSX.Element | null {
  if (own.running.length + own.past.length === 0) return null;
  const daily = own.running.filter(({ online }) => isDailyView(online));
  return (
    <section class="card list">
      <header>
        <h2>{t.lists.mine}</h2>
        <a href="/matches">{t.lists.allMine}</a>
      </header>
      {own.past.length + daily.length > 0 ? (
        <OwnList {...own} running={daily} t={t} cosmeticUrls={cosmeticUrls} />
      ) : (
        <p>{t.lists.noneYetDetail}</p>
      )}
    </section>
  );
}

function Live(props: ListProps): JSX.Element {
  const { t } = props;
  return (
    <section class="card list" data-path="/live">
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
