import type { Cosmetics, ShownCosmetic } from "../../../views/board/cosmetics.tsx";
import { settings } from "../storage.ts";

/**
 * The equipped cosmetics that online pages last saved. One whose file is gone is left out, since ships drawn with it
 * would be invisible.
 */
export async function keptCosmetics(): Promise<Cosmetics> {
  const kept = Object.entries(settings().look ?? {});
  const usable = await Promise.all(kept.map(([, cosmetic]) => isUsable(cosmetic).catch(() => false)));
  return Object.fromEntries(kept.filter((_, index) => usable[index]));
}

async function isUsable({ id, name, url }: ShownCosmetic): Promise<boolean> {
  if (typeof id !== "string" || typeof name !== "string") return false;
  return url === undefined || (url.startsWith("/assets/") && (await fetch(url)).ok);
}
