import type { JSX } from "hono/jsx/jsx-runtime";
import type { Entry } from "../../src/features/wallet/index.ts";
import { Notice } from "../board/status.tsx";
import { EquippedCosmetics, Layout } from "../layout/layout.tsx";
import { AccountPill } from "../layout/masthead.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { inOrder } from "../ui/command-form.ts";
import { outOfBand } from "../ui/out-of-band.ts";
import { BalancePill } from "./balance-pill.tsx";
import { CheckIn } from "./check-in.tsx";
import { PreviewSea } from "./preview.tsx";
import type { ShopProps } from "./props.ts";
import { Shelves } from "./shelves.tsx";

export function ShopPage(props: ShopProps): JSX.Element {
  const { page } = props;
  const { t } = page;
  const attributes = {
    "hx-target:inherited": "#shop",
    "hx-swap:inherited": "none",
    "hx-sync:inherited": inOrder("shop"),
    "data-unreachable": t.online.unreachable,
  };
  return (
    <Layout page={page} title={t.site.title(t.shop.title)} scripts={["page.js", "shop.js"]} styles="shop.css">
      <main id="shop" {...attributes}>
        <header>
          <h1>{t.shop.title}</h1>
          <p>
            {t.shop.lead} <a href="/shop/history">{t.shop.history}</a>
          </p>
        </header>
        <PreviewSea {...props} />
        <CheckIn {...props} />
        <Shelves {...props} wholePage />
        <Notice />
      </main>
    </Layout>
  );
}

export function shopUpdate(props: ShopProps): string {
  const { page, balance } = props;
  return outOfBand([
    <BalancePill balance={balance} t={page.t} />,
    <AccountPill {...page} />,
    <EquippedCosmetics {...page} />,
    <CheckIn {...props} />,
    <PreviewSea {...props} />,
    <Shelves {...props} />,
  ]);
}

interface HistoryProps {
  readonly page: PageContext;
  readonly entries: readonly Entry[];
  readonly zone: string;
}

export function HistoryPage({ page, entries, zone }: HistoryProps): JSX.Element {
  const { shop, site } = page.t;
  const names: Readonly<Record<string, string>> = page.t.cosmetics;
  const oldest = entries.at(-1)?.number ?? 1;
  return (
    <Layout page={page} title={site.title(shop.history)} styles="accounts.css">
      <main class="narrow">
        <h1>{shop.history}</h1>
        <section class="card">
          {entries.length === 0 ? (
            <p class="empty">
              <i class="coin" /> {shop.noHistory}
            </p>
          ) : (
            <table class="ledger">
              <thead>
                <tr>
                  {shop.columns.map((heading) => (
                    <th scope="col">{heading}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {entries.map(({ day, at, item, streak, amount, balance }) => (
                  <tr>
                    <td>{day === null ? shop.day(at, zone) : shop.day(Date.parse(day), "UTC")}</td>
                    <td>{item === null ? shop.checkedIn(streak ?? 1) : (names[item] ?? item)}</td>
                    <td>{shop.signed(amount)}</td>
                    <td>{page.t.lists.number(balance)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </section>
        <div class="row">
          <a class="button" href="/shop">
            {shop.backToShop}
          </a>
          {oldest > 1 && (
            <a class="button" href={`/shop/history?before=${oldest}`}>
              {shop.older}
            </a>
          )}
        </div>
      </main>
    </Layout>
  );
}
