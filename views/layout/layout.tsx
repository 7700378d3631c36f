import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { EquippedIds } from "../../src/features/accounts/index.ts";
import type { Balance } from "../../src/features/wallet/index.ts";
import { HullSprite } from "../board/hull-sprite.tsx";
import type { Messages } from "../messages/messages.ts";
import { BalancePill } from "../shop/balance-pill.tsx";
import { type CosmeticUrls, cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { finishHtml, literal } from "../ui/literals.ts";
import type { AssetName, Script, Styles } from "./asset-names.ts";
import { LanguageSwitch } from "./language-switch.tsx";
import { Navigation } from "./navigation.tsx";
import { type Preview, PreviewTags, sitePreview } from "./preview-tags.tsx";
import { SessionNotice, type Visitor } from "./session-notice.tsx";

export type Theme = "light" | "dark";

/** What every page needs to know about its visitor and its site. */
export interface PageContext {
  readonly t: Messages;
  readonly assets: Readonly<Record<AssetName, string>>;
  readonly cosmeticUrls: CosmeticUrls;
  /** If the theme is unset, the page follows the system's. */
  readonly theme: Theme | undefined;
  readonly playerName: string | undefined;
  /** `balance` and `equippedIds` are unset on anonymous pages, such as those cached for offline play. */
  readonly balance?: Balance;
  readonly equippedIds?: EquippedIds;
  readonly visitor?: Visitor;
  /** The time zone that a player's dates are shown in. It is unset for a visitor who is no player. */
  readonly zone?: string;
  /** The path to return to after a form changes the theme or the language. */
  readonly path: string;
  /** The origin that links to this site use, once the request has got far enough to know it. */
  readonly origin?: () => string | undefined;
}

export interface Refresh {
  readonly seconds: number;
  readonly url: string;
}

interface LayoutProps {
  readonly page: PageContext;
  readonly title: string;
  readonly scripts?: readonly Script[];
  readonly styles?: Styles;
  /** The refresh takes effect only with scripts off. */
  readonly refresh?: Refresh;
  readonly preview?: Preview;
  readonly children: Child;
}

const BOARD_SCRIPTS: readonly Script[] = ["match.js", "offline.js"];

export function Layout({
  page,
  title,
  scripts = ["page.js"],
  styles,
  refresh,
  preview,
  children,
}: LayoutProps): JSX.Element {
  const { t, assets } = page;
  const html = (
    <html lang={t.site.language} data-theme={page.theme} data-zone={page.zone}>
      <head>
        <meta charset="utf-8" />
        {/* Over plain HTTP, a proxy's "no-referrer" would leave our forms with no sign of where they come from. */}
        <meta name="referrer" content="same-origin" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <PreviewTags preview={preview ?? sitePreview(title, t)} origin={page.origin?.()} t={t} />
        <link rel="icon" href={assets["icon.svg"]} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={assets["icon-192.png"]} />
        <link rel="manifest" href={`/manifest.webmanifest?language=${t.site.language}`} />
        <link rel="preload" href={assets["display.woff2"]} as="font" type="font/woff2" crossorigin="anonymous" />
        <link rel="stylesheet" href={assets["app.css"]} />
        {styles && <link rel="stylesheet" href={assets[styles]} />}
        {scripts.map((script) => (
          <script type="module" src={assets[script]} />
        ))}
        {refresh && (
          <noscript>
            <meta http-equiv="refresh" content={`${refresh.seconds}; url=${refresh.url}`} />
          </noscript>
        )}
      </head>
      <body>
        <HullSprite />
        <EquippedCosmetics {...page} />
        <Masthead {...page} />
        {scripts.some((script) => BOARD_SCRIPTS.includes(script)) && <Hint {...page} />}
        <SessionNotice t={t} visitor={page.visitor} />
        {children}
        <LanguageSwitch path={page.path} t={t} />
      </body>
    </html>
  );
  return raw(`<!doctype html>${finishHtml(String(html))}`);
}

/** Passes the equipped cosmetics to the page's script, which saves them for offline play. */
export function EquippedCosmetics({ equippedIds, cosmeticUrls, t }: PageContext): JSX.Element {
  return (
    <span
      id="equipped"
      hidden
      data-cosmetics={equippedIds && JSON.stringify(cosmeticsOf(equippedIds, cosmeticUrls, t))}
    />
  );
}

/** The link to the account page. It shows the player's name once there is one. */
export function AccountPill({ playerName, t }: PageContext): JSX.Element {
  return (
    <a id="account-pill" class="pill" href="/account">
      {playerName && <span class="unseen">{t.site.playingAs} </span>}
      {playerName ? literal(playerName) : t.site.account}
    </a>
  );
}

export function Pennant(): JSX.Element {
  return (
    <svg viewBox="0 0 26 26" aria-hidden="true">
      <path d="M4 2v22" stroke="currentColor" stroke-width="2.4" stroke-linecap="round" />
      <path d="M6 3h18l-5 6 5 6H6z" fill="var(--signal)" />
      <path d="M6 3h7v12H6z" fill="var(--last)" />
    </svg>
  );
}

/** The element is empty until the board's script has a hint to show. */
function Hint({ t: { site } }: PageContext): JSX.Element {
  return <p id="hint" aria-live="polite" data-place={site.placingHint} data-fire={site.firingHint} />;
}

function Masthead(page: PageContext): JSX.Element {
  const { t, balance, path } = page;
  return (
    <header class="masthead">
      <a class="brand" href="/" translate="no">
        <Pennant />
        {t.site.name}
      </a>
      <Navigation path={path} t={t} />
      {balance && <BalancePill balance={balance} t={t} />}
      {balance && <AccountPill {...page} />}
      <form id="theme" method="post" action="/theme">
        <input type="hidden" name="back" value={path} />
        <button type="submit" name="theme" value="dark" aria-label={t.site.toDark}>
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M16.5 12.2A7 7 0 0 1 7.8 3.5a7 7 0 1 0 8.7 8.7z" />
          </svg>
        </button>
        <button type="submit" name="theme" value="light" aria-label={t.site.toLight}>
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <circle cx="10" cy="10" r="3.5" />
            <path d="M10 1.5v2m0 13v2M1.5 10h2m13 0h2M4 4l1.4 1.4m9.2 9.2L16 16M4 16l1.4-1.4m9.2-9.2L16 4" />
          </svg>
        </button>
      </form>
    </header>
  );
}
