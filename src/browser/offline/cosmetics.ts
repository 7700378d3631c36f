import type { Cosmetics, ShownCosmetic } from "../../../views/board/cosmetics.tsx";
import { settings } from "../storage.ts";

/** What online pages last left as equipped, without any cosmetic whose file is gone: its ships would be invisible. */
export async function keptCosmetics(): Promise<Cosmetics> {
  const kept = Object.entries(settings().look ?? {});
  const usable = await Promise.all(kept.map(([, cosmetic]) => isUsable(cosmetic).catch(() => false)));
  return Object.fromEntries(kept.filter((_, index) => usable[index]));
}

async function isUsable({ id, name, url }: ShownCosmetic): Promise<boolean> {
  if (typeof id !== "string" || typeof name !== "string") return false;
  return url === undefined || (url.startsWith("/assets/") && (await fetch(url)).ok);
}
