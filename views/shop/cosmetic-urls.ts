import type { EquippedIds } from "../../src/features/accounts/index.ts";
import type { Cosmetics, ShownCosmetic } from "../board/cosmetics.tsx";
import type { Messages } from "../messages/messages.ts";

/** The hashed address of each cosmetic's file, by its id. */
export type CosmeticUrls = Readonly<Record<string, string>>;

/** Leaves out any id that this release does not know, as after going back to an older one. */
export function cosmeticsOf(
  equippedIds: EquippedIds,
  cosmeticUrls: CosmeticUrls,
  t: Pick<Messages, "cosmetics">,
): Cosmetics {
  const names: Readonly<Record<string, string>> = t.cosmetics;
  const cosmetics: Record<string, ShownCosmetic> = {};
  for (const [kind, id] of Object.entries(equippedIds)) {
    const name = names[id];
    if (name !== undefined) cosmetics[kind] = { id, name, url: cosmeticUrls[id] };
  }
  return cosmetics;
}
