import type { Cosmetics } from "../../../views/board/cosmetics.tsx";
import { byId } from "../dom.ts";
import { keepSettings, settings } from "../storage.ts";

/** No release's service worker empties this one, since the settings still name these files. */
const CACHE = "cosmetics";

/** Leaves what is equipped, and its files, where offline play finds them. A page that is nobody's says nothing. */
export function keepCosmetics(): void {
  const text = byId("wearing")?.dataset.look;
  if (text === undefined || text === JSON.stringify(settings().look ?? {})) return;
  const cosmetics: Cosmetics = JSON.parse(text);
  // Only once the files are in, so that a failure is tried again by the next page.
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
