import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { HullSprite } from "../board/hull-sprite.tsx";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { Announcer } from "../ui/dialog.tsx";
import { finishHtml } from "../ui/literals.ts";
import { FONTS, type Script, type Styles } from "./asset-names.ts";
import { Footer } from "./footer.tsx";
import { Masthead } from "./masthead.tsx";
import { OperatorNotices } from "./operator-notices.tsx";
import type { PageContext } from "./page-context.ts";
import { type Preview, PreviewTags, sitePreview } from "./preview-tags.tsx";
import { SessionNotice } from "./session-notice.tsx";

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
  /** A page at sea is dark in both themes, and has no navigation or balance. Any other page is in the harbour. */
  readonly atSea?: boolean;
  /** Whether the page takes a tournament's entrant to their match by itself, and so needs no banner. */
  readonly leadsToMatch?: boolean;
  /** The page's own items in the menu. */
  readonly menu?: Child;
  readonly children: Child;
}

export function Layout({
  page,
  title,
  scripts = ["page.js"],
  styles,
  refresh,
  preview,
  atSea = false,
  leadsToMatch = false,
  menu,
  children,
}: LayoutProps): JSX.Element {
  const { t, assets, waiting } = page;
  const hasInbox = !atSea && waiting !== undefined;
  // A deleted account cannot be recovered, so that is not offered.
  const wasDeleted = page.notices?.some(({ kind }) => kind === "deletion");
  const hasBanner = !leadsToMatch && page.tournaments?.some(({ hasEntered }) => hasEntered);
  const allScripts = new Set(scripts);
  if (hasInbox) allScripts.add("harbour.js");
  if (hasBanner) allScripts.add("tournament-banner.js");
  const html = (
    <html lang={t.site.language} class={atSea ? "at-sea" : undefined} data-theme={page.theme} data-zone={page.zone}>
      <head>
        <meta charset="utf-8" />
        {/* Over plain HTTP, a proxy's "no-referrer" would leave our forms with no sign of where they come from. */}
        <meta name="referrer" content="same-origin" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{hasInbox && waiting > 0 ? `(${waiting}) ${title}` : title}</title>
        <PreviewTags preview={preview ?? sitePreview(title, t)} origin={page.origin?.()} t={t} />
        <link rel="icon" href={assets["icon.svg"]} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={assets["icon-192.png"]} />
        <link rel="manifest" href={`/manifest.webmanifest?language=${t.site.language}`} />
        <link rel="stylesheet" href={assets["app.css"]} />
        {styles && <link rel="stylesheet" href={assets[styles]} />}
        {/* The first paint waits only for the styles, so on a slow link the fonts and scripts give way to them. */}
        {FONTS.map((font) => (
          <link rel="preload" href={assets[font]} as="font" crossorigin="anonymous" fetchpriority="low" />
        ))}
        {[...allScripts].map((script) => (
          <script type="module" src={assets[script]} fetchpriority="low" />
        ))}
        <noscript>
          <link rel="stylesheet" href={assets["unscripted.css"]} />
          {refresh && <meta http-equiv="refresh" content={`${refresh.seconds}; url=${refresh.url}`} />}
        </noscript>
      </head>
      <body data-unsent={t.online.unreachable}>
        <HullSprite />
        <EquippedCosmetics {...page} />
        {hasBanner && <div id="match-banner" role="alert" />}
        <OperatorNotices {...page} />
        <Masthead page={page} atSea={atSea} menu={menu} />
        {!wasDeleted && <SessionNotice t={t} visitor={page.visitor} />}
        {children}
        {!atSea && <Footer t={t} />}
        {hasInbox && <Announcer id="inbox-announcer" />}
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
