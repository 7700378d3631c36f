import type { JSX } from "hono/jsx/jsx-runtime";
import type { CosmeticKind } from "../../src/features/accounts/index.ts";
import type { Cosmetic } from "../../src/features/shop/index.ts";
import { type Cosmetics, SkinStyles, skinClasses } from "../board/cosmetics.tsx";
import { Face } from "../board/face.tsx";
import { ShipIcon } from "../board/hulls.tsx";
import { cosmeticsOf } from "./cosmetic-urls.ts";
import { type ShopProps, shopAction } from "./props.ts";

const MOST_IN_REACH = 4;

export function Shelves(props: ShopProps): JSX.Element {
  const { catalogue, balance, owned, page } = props;
  const { shop } = page.t;
  const kinds = [...new Set<CosmeticKind>(catalogue.map(({ kind }) => kind))];
  const wanted = catalogue
    .filter((cosmetic) => "price" in cosmetic)
    .filter(({ id }) => !owned.includes(id))
    .toSorted((one, other) => one.price - other.price);
  const affordable = wanted.filter(({ price }) => price <= balance.coins).reverse();
  return (
    <div id="shelves">
      {wanted.length > 0 && (
        <section class="within-reach">
          <h2>{affordable.length > 0 ? shop.affordable : shop.savingFor}</h2>
          <ul>
            {(affordable.length > 0 ? affordable : wanted).slice(0, MOST_IN_REACH).map((cosmetic) => (
              <InReach {...props} cosmetic={cosmetic} />
            ))}
          </ul>
        </section>
      )}
      {kinds.map((kind) => (
        <section>
          <h2>{shop.kinds[kind].title}</h2>
          <p>{shop.kinds[kind].detail}</p>
          <ul>
            {catalogue
              .filter((cosmetic) => cosmetic.kind === kind)
              .map((cosmetic) => (
                <Item {...props} cosmetic={cosmetic} />
              ))}
          </ul>
        </section>
      ))}
      {props.atRisk && (
        <p>
          {page.t.shop.atRisk} <a href="/account">{page.t.shop.keepSafe}</a>
        </p>
      )}
    </div>
  );
}

/** A link to an item on its shelf. The item itself stays there, so that Buy does not move when the balance changes. */
function InReach({
  cosmetic: { id, kind, price },
  balance,
  page: { t, cosmeticUrls },
}: ShopProps & { cosmetic: Cosmetic & { price: number } }): JSX.Element {
  return (
    <li class="card">
      <Swatch cosmetics={cosmeticsOf({ [kind]: id }, cosmeticUrls, t)} />
      <a href={`#item-${id}`}>{t.cosmetics[id]}</a>
      <small>{price > balance.coins ? t.shop.missing(price - balance.coins) : t.shop.coins(price)}</small>
    </li>
  );
}

function Item({
  cosmetic,
  page,
  balance,
  owned,
  equippedIds,
  trying,
  refused,
  wholePage,
}: ShopProps & { cosmetic: Cosmetic }): JSX.Element {
  const { t, cosmeticUrls } = page;
  const { id, kind } = cosmetic;
  const price = "price" in cosmetic ? cosmetic.price : undefined;
  const missing = (price ?? 0) - balance.coins;
  const action = equippedIds[kind] === id ? "unequip" : owned.includes(id) ? "equip" : "buy";
  const standing = {
    buy: "medal" in cosmetic ? t.medals.all[cosmetic.medal].how : missing > 0 ? t.shop.missing(missing) : "",
    equip: t.shop.owned,
    unequip: t.shop.equipped,
  };
  return (
    <li id={`item-${id}`} class={id === trying?.id ? "card item tried" : "card item"} data-action={action}>
      <Swatch cosmetics={cosmeticsOf({ [kind]: id }, cosmeticUrls, t)} />
      <h3>
        {t.cosmetics[id]}
        {action === "buy" && price !== undefined && (
          <span class="price" role="img" aria-label={t.shop.coins(price)}>
            <i class="coin" />
            {t.lists.number(price)}
          </span>
        )}
      </h3>
      <p role="status">{refused?.item === id ? <b class="refused">{refused.message}</b> : standing[action]}</p>
      <progress value={action !== "buy" ? 1 : price ? Math.min(1, balance.coins / price) : 0} aria-hidden="true" />
      <div class="item-actions">
        <button
          type="submit"
          form="preview-sea"
          name="try"
          autofocus={wholePage && id === trying?.id}
          value={id}
          class="button"
          aria-label={t.shop.tryOn(t.cosmetics[id])}
        >
          {t.shop.try}
        </button>
        {action === "buy" && price === undefined ? (
          <a class="button" href="/medals">
            {t.medals.earn}
          </a>
        ) : (
          <form {...shopAction(action)}>
            <input type="hidden" name="item" value={id} />
            <button type="submit" class={action === "buy" && missing <= 0 ? "button affordable" : "button"}>
              {t.shop[action]}
            </button>
          </form>
        )}
      </div>
    </li>
  );
}

function Swatch({ cosmetics }: { cosmetics: Cosmetics }): JSX.Element {
  const { fleet, flag, title, effect } = cosmetics;
  if (fleet) {
    return (
      <div class="swatch shoal of-fleet" aria-hidden="true">
        <ShipIcon kind="carrier" length={5} fleet={fleet} />
        <ShipIcon kind="destroyer" length={3} fleet={fleet} />
        <ShipIcon kind="patrol" length={2} fleet={fleet} />
      </div>
    );
  }
  if (flag || title) {
    return (
      <div class="swatch of-plate" aria-hidden="true">
        {flag && <Face id={undefined} flag={flag} />}
        {title && <strong>{title.name}</strong>}
      </div>
    );
  }
  return (
    <div class={`swatch deep${skinClasses(cosmetics)}`} aria-hidden="true">
      <SkinStyles skin={cosmetics} />
      <div class="cells">
        <span data-mark={effect ? undefined : "miss"} />
        <span data-state="hit" data-last={effect ? "" : undefined}>
          {effect && <i />}
        </span>
        <span data-mark={effect ? undefined : "clear"} />
      </div>
    </div>
  );
}
