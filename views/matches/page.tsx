import type { JSX } from "hono/jsx/jsx-runtime";
import { variantOf } from "../../src/engine/variants/variants.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import type { TalkView } from "../../src/features/talk/index.ts";
import { AidControls, Aids } from "../board/aids.tsx";
import { RulesInFull } from "../board/rules-list.tsx";
import { Notice } from "../board/status.tsx";
import type { Script } from "../layout/asset-names.ts";
import { Layout, type Refresh } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { SIGNED_IN } from "../lobby/forms.tsx";
import { ReportForms } from "../reports/forms.tsx";
import { TalkButton, TalkDialog } from "../talk/picker.tsx";
import { Remarks } from "../talk/remarks.tsx";
import { inOrder } from "../ui/command-form.ts";
import { CloseButton, ConfirmDialog, Dialog } from "../ui/dialog.tsx";
import { Goals } from "../voyage/captain-says.tsx";
import { ChanceBar } from "./chances.tsx";
import { clockWords } from "./clock-words.ts";
import { OnlineStatus, onlineWords } from "./online-status.tsx";
import { matchPreview } from "./previews.ts";
import { actionsFor, isDailyView, matchPath, type OnlineProps } from "./props.ts";
import { ShareDialog } from "./share.tsx";
import { Stage } from "./stage.tsx";
import { canLeave, Tools } from "./tools.tsx";
import { Watchers } from "./watchers.tsx";

export interface MatchPageProps extends OnlineProps {
  readonly page: PageContext;
  readonly refresh: Refresh | undefined;
  /** How often a tab with no stream asks for news. */
  readonly pollMs: number;
  readonly watchers: number;
  readonly talk: TalkView | undefined;
  readonly notice?: string;
  /** Whether to say what losing the cookie would cost. */
  readonly warns?: boolean;
}

export function MatchPage(props: MatchPageProps): JSX.Element {
  const { page, online, t, refresh, pollMs, notice, open, talk } = props;
  const path = matchPath(online.id);
  const attributes = {
    "hx-target:inherited": "#match",
    "hx-swap:inherited": "none",
    "hx-sync:inherited": inOrder("match"),
    "data-path": path,
    "data-poll": pollMs,
    "data-seated": online.match.viewer === "spectator" ? undefined : "",
    "data-anonymous": online.terms.refereed && page.visitor ? "" : undefined,
    "data-title": t.site.title("#"),
    "data-unreachable": t.online.unreachable,
  };
  return (
    <Layout
      page={page}
      title={t.site.title(onlineWords(props).headline)}
      scripts={["page.js", "match.js", ...extraScripts(online)]}
      refresh={refresh}
      preview={matchPreview(props)}
      atSea
      leadsToMatch={online.terms.refereed && !online.match.result}
      menu={
        <>
          <Tools {...props} />
          <AidControls t={t} />
        </>
      }
    >
      <main>
        {props.warns && (
          <p id="cookie-warning">
            {t.dailyMatches.cookieWarning} <a href="/account">{t.shop.keepSafe}</a>
          </p>
        )}
        <div id="match" {...attributes}>
          <div class="bar">
            <OnlineStatus {...props} />
            <Notice message={notice} />
            <p id="connection" class="notice" role="alert" data-lost={t.online.reconnecting} />
          </div>
          <Watchers count={props.watchers} t={t} />
          {talk && <TalkButton path={path} t={t} />}
          {talk && <Remarks talk={talk} t={t} />}
          {online.match.viewer === "spectator" && variantOf(online.match.rules).hasLiveOdds && <ChanceBar t={t} />}
          <Stage {...props} />
          <Dialog name="rules" title={t.rules.title} open={open === "rules"}>
            <RulesInFull rules={online.match.rules} clocks={clockWords(online, t)} t={t} />
            <Goals {...props} />
            <CloseButton page={path}>{t.rules.close}</CloseButton>
          </Dialog>
          <ShareDialog {...props} />
          {talk && <TalkDialog matchId={online.id} muted={talk.muted} open={open === "talk"} t={t} />}
          {online.match.viewer !== "spectator" && online.terms.talk && (
            <Dialog name="report" title={t.moderation.title} open={open === "report"}>
              <ReportForms path={path} ticket={SIGNED_IN} t={t} />
              <CloseButton page={path}>{t.rules.close}</CloseButton>
            </Dialog>
          )}
          {online.match.viewer !== "spectator" && online.match.phase !== "over" && <LeaveDialog {...props} />}
        </div>
      </main>
      <Aids t={t} effects={page.assets["effects.js"]} />
      <div id="stream" hx-swap="none" />
    </Layout>
  );
}

function extraScripts(online: OnlineView): Script[] {
  if (online.terms.refereed) return ["tournament-match.js"];
  return isDailyView(online) ? ["daily-match.js"] : [];
}

function LeaveDialog({ online, t, open }: MatchPageProps): JSX.Element {
  return (
    <ConfirmDialog
      name="leave"
      title={t.online.leaveTitle}
      detail={(online.terms.rated ? t.ratings : online.kind === "voyage" ? t.voyage : t.online).leaveDetail}
      no={t.online.stay}
      yes={t.online.leave}
      form={actionsFor(online.id)("leave")}
      page={matchPath(online.id)}
      open={open === "leave" && canLeave(online)}
    />
  );
}
