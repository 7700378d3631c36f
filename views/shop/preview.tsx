import type { JSX } from "hono/jsx/jsx-runtime";
import { Face } from "../board/face.tsx";
import { Sea } from "../board/sea.tsx";
import { cosmeticsOf } from "./cosmetic-urls.ts";
import type { ShopProps } from "./props.ts";

/** A sea to fire at, shown with the equipped cosmetics and the one that is being tried. */
export function PreviewSea({ page, equippedIds, trying, preview }: ShopProps): JSX.Element {
  const { t, cosmeticUrls, playerName } = page;
  const cosmetics = cosmeticsOf(trying ? { ...equippedIds, [trying.kind]: trying.id } : equippedIds, cosmeticUrls, t);
  return (
    <form id="preview-sea" class="card night" action="/shop" hx-get="/shop">
      <input type="hidden" name="trying" value={trying?.id ?? ""} />
      <input type="hidden" name="shots" value={preview.shots} />
      <div class="wearer">
        <Face id={page.crest?.()} flag={cosmetics.flag} />
        <p>
          <b>
            <bdi>{playerName ?? t.shop.previewName}</bdi>
          </b>{" "}
          <small>{cosmetics.title?.name}</small>
        </p>
      </div>
      <Sea name="preview" sea={preview.sea} rules={preview.rules} t={t} skin={cosmetics} use="fire" />
      <p role="status">{trying ? t.shop.trying(t.cosmetics[trying.id]) : t.shop.previewHint}</p>
    </form>
  );
}
