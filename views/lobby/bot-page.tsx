import type { JSX } from "hono/jsx/jsx-runtime";
import { ONLINE_SWITCHES } from "../../src/engine/board/rules.ts";
import { BotChooser } from "../board/bot-chooser.tsx";
import { RulesFields } from "../board/switches.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { Ticket } from "./forms.tsx";
import { onlineLevels } from "./online-levels.ts";

export function BotPage({ page, ticket }: { page: PageContext; ticket: string | undefined }): JSX.Element {
  const { t } = page;
  return (
    <Layout page={page} title={t.site.title(t.home.playBot)}>
      <main class="chooser">
        <header>
          <h1>{t.home.playBot}</h1>
          <p>{t.lobby.botLead}</p>
        </header>
        <form method="post" action="/bot">
          <Ticket ticket={ticket} />
          <input type="hidden" name="clocks" value="none" />
          <BotChooser offered={onlineLevels(t)} chosen="amateur" t={t} />
          <div class="compact-rules">
            <RulesFields choice={{ ...ONLINE_SWITCHES, variant: "classic" }} t={t} />
          </div>
          <button type="submit" class="button large primary">
            {t.device.playBot}
          </button>
        </form>
      </main>
    </Layout>
  );
}
