import type { JSX } from "hono/jsx/jsx-runtime";
import type { Rules } from "../../src/engine/rules.ts";
import { opponentOf } from "../../src/engine/seat.ts";
import type { SeaView } from "../../src/engine/view.ts";
import type { OnlineView } from "../../src/features/matches/online-view.ts";
import { BotButtons } from "../components/bot-buttons.tsx";
import { CodeForm, CreateRoomForm, QuickMatchForm, Ticket } from "../components/lobby-forms.tsx";
import { SeaPicture } from "../components/sea-picture.tsx";
import { Layout, type PageContext } from "../layout.tsx";
import type { Messages } from "../messages/messages.ts";
import { onlineWords } from "../online/online-status.tsx";
import { matchPath, nameOf } from "../online/props.ts";

interface HomeProps {
  readonly page: PageContext;
  readonly ticket: string | undefined;
  readonly running: readonly OnlineView[];
  readonly picture: { readonly sea: SeaView; readonly rules: Rules };
}

export function HomePage({ page, ticket, running, picture }: HomeProps): JSX.Element {
  const { t } = page;
  return (
    <Layout page={page} title={t.home.title}>
      <main class="home">
        {running.length > 0 && <Running running={running} page={page} />}
        <section class="hero">
          <div>
            <h1>{t.home.headline}</h1>
            <p>{t.home.lead}</p>
            <div class="row">
              <QuickMatchForm t={t} ticket={ticket} primary={running.length === 0} />
              <CreateRoomForm t={t} ticket={ticket} />
            </div>
          </div>
          <SeaPicture {...picture} label={t.home.picture} />
        </section>
        <div class="cards">
          <section class="card">
            <h2>{t.lobby.codeTitle}</h2>
            <CodeForm t={t} />
          </section>
          <form class="card" method="post" action="/bot">
            <h2>{t.home.botTitle}</h2>
            <p>{t.home.bot}</p>
            <Ticket ticket={ticket} />
            <BotButtons t={t} />
          </form>
          <section class="card">
            <h2>{t.home.offlineTitle}</h2>
            <p>{t.home.offline}</p>
            <a class="button" href="/offline">
              {t.site.playOffline}
            </a>
          </section>
        </div>
      </main>
    </Layout>
  );
}

function Running({
  running,
  page: { t, wardrobe },
}: {
  running: readonly OnlineView[];
  page: PageContext;
}): JSX.Element {
  return (
    <section class="card running">
      <h2>{t.home.running}</h2>
      <ul>
        {running.map((online, index) => (
          <li>
            <p>
              <b>{titleOf(online, t)}</b> {onlineWords({ online, t, wardrobe }).headline}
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

function titleOf({ match, seats, invitation }: OnlineView, t: Messages): string {
  const opponent = match.viewer === "spectator" ? null : seats[opponentOf(match.viewer)].identity;
  if (opponent) return t.home.versus(nameOf(opponent, t));
  return invitation ? t.home.openRoom : t.home.openTable;
}
