import type { Outfit } from "../../src/features/accounts/index.ts";
import type { Look } from "../board/cosmetics.tsx";
import type { Messages } from "../messages/messages.ts";

/** The hashed address of each cosmetic's file, by its id. */
export type Wardrobe = Readonly<Record<string, string>>;

/** Leaves out any id that this release does not know, as after going back to an older one. */
export function lookOf(outfit: Outfit, wardrobe: Wardrobe, t: Pick<Messages, "cosmetics">): Look {
  const names: Readonly<Record<string, string>> = t.cosmetics;
  const known = Object.entries(outfit).filter(([, id]) => id in names);
  return Object.fromEntries(known.map(([kind, id]) => [kind, { id, name: names[id], url: wardrobe[id] }]));
}
