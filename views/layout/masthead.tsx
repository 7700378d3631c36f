import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Face } from "../board/face.tsx";
import { BalancePill } from "../shop/balance-pill.tsx";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { Icon } from "../ui/icon.tsx";
import { literal } from "../ui/literals.ts";
import { Menu } from "./menu.tsx";
import { Navigation } from "./navigation.tsx";
import type { PageContext } from "./page-context.ts";

interface MastheadProps {
  readonly page: PageContext;
  readonly atSea: boolean;
  readonly menu: Child;
}

export function Masthead({ page, atSea, menu }: MastheadProps): JSX.Element {
  const { t, balance } = page;
  return (
    <header class="masthead">
      <a class="brand" href="/" translate="no">
        <Pennant />
        {t.site.name}
      </a>
      {!atSea && <Navigation {...page} />}
      {!atSea && balance && <BalancePill balance={balance} t={t} />}
      {!atSea && balance && <AccountPill {...page} />}
      <Menu page={page}>{menu}</Menu>
    </header>
  );
}

/** The link to the account page. It shows the player's face and name once there is a player. */
export function AccountPill({ playerName, crest, equippedIds = {}, cosmeticUrls, t }: PageContext): JSX.Element {
  return (
    <a id="account-pill" class="pill" href="/account">
      <span aria-hidden="true">
        {crest ? <Face id={crest()} flag={cosmeticsOf(equippedIds, cosmeticUrls, t).flag} /> : <Icon name="person" />}
      </span>
      {playerName && <span class="unseen">{t.site.playingAs} </span>}
      <span class="label">{playerName ? literal(playerName) : t.site.account}</span>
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
