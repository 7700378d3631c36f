import type { Cosmetics } from "../../../views/board/cosmetics.tsx";
import { byId } from "../dom.ts";
import { keepSettings, settings } from "../storage.ts";

/** The service worker never deletes this cache, because the saved settings still refer to its files. */
const CACHE = "cosmetics";

/** Saves the equipped cosmetics and their files for offline play. An anonymous page leaves them unchanged. */
export function keepCosmetics(): void {
  const text = byId("equipped")?.dataset.cosmetics;
  if (text === undefined || text === JSON.stringify(settings().look ?? {})) return;
  const cosmetics: Cosmetics = JSON.parse(text);
  // The setting is saved only after the files are cached, so that the next page tries again after a failure.
  cacheFiles(Object.values(cosmetics).flatMap((cosmetic) => cosmetic.url ?? [])).then(
    () => keepSettings({ look: cosmetics }),
    () => {},
  );
}

async function cacheFiles(urls: string[]): Promise<void> {
  if (!("caches" in window)) return;
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).addAll(urls);
}
