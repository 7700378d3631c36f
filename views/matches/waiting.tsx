import type { JSX } from "hono/jsx/jsx-runtime";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { BotButtons } from "../board/bot-chooser.tsx";
import { Switch } from "../board/switches.tsx";
import { onlineLevels } from "../lobby/online-levels.ts";
import { isLoopback } from "../ui/loopback.ts";
import { QrCode } from "../ui/qr-code.tsx";
import { Radar } from "../ui/radar.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { actionsFor, type OnlineProps } from "./props.ts";

export function Waiting(props: OnlineProps): JSX.Element {
  const { online, t } = props;
  if (online.invitation) return <Invitation {...props} {...online.invitation} />;
  const watching = online.match.viewer === "spectator";
  if (online.kind === "invitation" && !watching) return <Invited {...props} />;
  return (
    <section class="card scene">
      <Radar />
      <div class="caption">
        <h2>{watching ? t.lobby.emptySeat : t.lobby.scanning}</h2>
        {!watching && <p>{t.lobby.scanningDetail}</p>}
        {!watching && <Cancel {...props} />}
      </div>
    </section>
  );
}

/** The container is rendered even while empty, so that an update has somewhere to put the offer. */
export function BotOffer({ online, t }: OnlineProps): JSX.Element {
  return (
    <div id="bot-offer" aria-live="polite">
      {online.offersBot && (
        <form class="card" {...actionsFor(online.id)("bot")}>
          <h2>{t.lobby.botOffer}</h2>
          <input type="hidden" name="clocks" value="none" />
          <Switch name="available" checked label={t.lobby.stayAvailable} detail={t.lobby.stayAvailableDetail} />
          <BotButtons offered={onlineLevels(t)} />
        </form>
      )}
    </div>
  );
}

function Invitation(props: OnlineProps & NonNullable<OnlineView["invitation"]>): JSX.Element {
  const { t, origin, code, lastsMinutes } = props;
  const path = `/r/${code}`;
  return (
    <section class="card scene invitation">
      <QrCode text={origin + path} label={t.lobby.qrCode} />
      <div>
        <h2>{t.lobby.inviteTitle}</h2>
        <p>{t.lobby.inviteDetail}</p>
        <p class="code" translate="no">
          {code}
        </p>
        <ShareLink origin={origin} path={path} t={t}>
          <Cancel {...props} />
        </ShareLink>
        <EarlyPlacing {...props} />
        <p class="small">
          {t.lobby.lasts(lastsMinutes)} {isLoopback(origin) && t.lobby.localOnly}
        </p>
      </div>
    </section>
  );
}

/** An invitation that was sent to a friend's inbox, and so has no link. */
function Invited(props: OnlineProps): JSX.Element {
  const { friends, site } = props.t;
  return (
    <section class="card scene">
      <Radar />
      <div class="caption">
        <p>
          {friends.sentDetail} {friends.lasts((props.online.closesInMs ?? 0) / 1000)}
        </p>
        <EarlyPlacing {...props} primary />
        <Cancel {...props} label={friends.withdraw} />
        <a class="link" href="/">
          {site.backHome}
        </a>
      </div>
    </section>
  );
}

function EarlyPlacing({ online, primary, t }: OnlineProps & { primary?: boolean }): JSX.Element | null {
  if (online.early !== "offered") return online.early ? <p>{t.dailyMatches.placed}</p> : null;
  return (
    <form id="place-early" {...actionsFor(online.id)("place")}>
      <button type="submit" class={primary ? "button primary" : "button"}>
        {t.dailyMatches.placeNow}
      </button>
    </form>
  );
}

function Cancel({ online, t, label = t.lobby.cancel }: OnlineProps & { label?: string }): JSX.Element {
  return (
    <form id="cancel" {...actionsFor(online.id)("cancel")}>
      <button type="submit" class="button">
        {label}
      </button>
    </form>
  );
}
