import type { JSX } from "hono/jsx/jsx-runtime";
import type { DailyView } from "../../src/features/hunts/index.ts";
import { HideForm } from "../hunts/hide-form.tsx";
import { DAILY_PATH } from "../hunts/paths.ts";
import type { PageContext } from "../layout/page-context.ts";
import { Ticket } from "../lobby/forms.tsx";
import type { Messages } from "../messages/messages.ts";
import { Badge } from "../ui/badge.tsx";
import { isSecure } from "../ui/loopback.ts";

interface TileProps {
  readonly page: PageContext;
  readonly ticket: string | undefined;
}

export function DailyTile({ daily, page: { t } }: TileProps & { daily: DailyView | undefined }): JSX.Element {
  const words = t.hunts.daily;
  return (
    <section class="card tile">
      <Badge drawing="sunrise" />
      <h2>
        <a href={DAILY_PATH}>{words.title}</a>
      </h2>
      <p class={daily?.result ? "done" : undefined}>{dailyState(daily, t)}</p>
      {daily && daily.streak > 0 && <p>{words.streak(daily.streak)}</p>}
    </section>
  );
}

function dailyState(daily: DailyView | undefined, { hunts, home }: Messages): string {
  if (daily?.result) return hunts.sunkIn(daily.result.shots);
  const fired = daily?.view.moves.length ?? 0;
  return fired > 0 ? hunts.shotsFired(fired) : home.dailyWaits;
}

export function CheckInTile({ page: { t, balance }, ticket }: TileProps): JSX.Element | null {
  if (!balance) return null;
  const { checkInWaits, streak, nextReward } = balance;
  return (
    <section class="card tile">
      <Badge drawing="coin" />
      <h2>{checkInWaits ? t.shop.checkInTitle : <a href="/shop">{t.shop.checkInTitle}</a>}</h2>
      {checkInWaits ? (
        <form method="post" action="/shop/check-in">
          <Ticket ticket={ticket} />
          <input type="hidden" name="zone" value="" />
          <button type="submit" class="button">
            {t.shop.checkIn}
          </button>
          <strong>{t.shop.signed(nextReward)}</strong>
        </form>
      ) : (
        <p class="done">{t.shop.tomorrow(streak, nextReward)}</p>
      )}
    </section>
  );
}

export function OtherWays({ page: { t, origin }, ticket }: TileProps): JSX.Element {
  // Without a service worker, nothing is kept for use with no connection.
  const offline = isSecure(origin?.() ?? "") ? `${t.home.offline} ${t.home.offlineKept}` : t.home.offline;
  const { challenge } = t.hunts;
  return (
    <>
      <section class="card tile">
        <Badge drawing="phone" />
        <h2>
          <a href="/offline">{t.site.playOffline}</a>
        </h2>
        <p>{offline}</p>
      </section>
      <section class="card tile">
        <Badge drawing="pennant" />
        <h2>{challenge.title}</h2>
        <HideForm label={challenge.hide} ticket={ticket} />
      </section>
    </>
  );
}
