import type { CosmeticKind } from "../accounts/index.ts";
import type { MedalId } from "../medals/index.ts";

/**
 * Every cosmetic. Each also has a name in the message catalogue and, unless it is a title, one file named for
 * its id in `public/cosmetics/`. An id is stored with its owners, so it is never renamed or removed. One with
 * a medal in place of a price is a prize: it comes with that medal, and cannot be bought.
 */
export const CATALOGUE = [
  { id: "paper-boats", kind: "fleet", price: 60 },
  { id: "bath-toys", kind: "fleet", price: 180 },
  { id: "tall-ships", kind: "fleet", price: 320 },
  { id: "longships", kind: "fleet", price: 500 },
  { id: "starships", kind: "fleet", price: 1300 },
  { id: "lagoon", kind: "sea", price: 25 },
  { id: "old-chart", kind: "sea", price: 120 },
  { id: "pack-ice", kind: "sea", price: 200 },
  { id: "sonar", kind: "sea", price: 350 },
  { id: "night-sky", kind: "sea", price: 700 },
  { id: "bubbles", kind: "effect", price: 45 },
  { id: "confetti", kind: "effect", price: 140 },
  { id: "lightning", kind: "effect", price: 300 },
  { id: "fireworks", kind: "effect", price: 600 },
  { id: "blue-peter", kind: "flag", price: 10 },
  { id: "anchor", kind: "flag", price: 30 },
  { id: "sunrise", kind: "flag", price: 70 },
  { id: "whale", kind: "flag", price: 110 },
  { id: "jolly-roger", kind: "flag", price: 240 },
  { id: "kraken", kind: "flag", price: 450 },
  { id: "deckhand", kind: "title", price: 10 },
  { id: "old-salt", kind: "title", price: 90 },
  { id: "navigator", kind: "title", price: 260 },
  { id: "admiral", kind: "title", price: 900 },
  { id: "compass", kind: "flag", medal: "first-sea" },
  { id: "laurel", kind: "flag", medal: "fifty-wins" },
  { id: "north-star", kind: "flag", medal: "all-stars" },
  { id: "unsinkable", kind: "title", medal: "unscathed" },
  { id: "eagle-eye", kind: "title", medal: "sharpshooter" },
  { id: "voyager", kind: "title", medal: "voyage" },
] as const satisfies readonly ({ id: string; kind: CosmeticKind } & ({ price: number } | { medal: MedalId }))[];

export type Cosmetic = (typeof CATALOGUE)[number];
export type CosmeticId = Cosmetic["id"];

export function cosmeticById(id: string | undefined): Cosmetic | undefined {
  return CATALOGUE.find((cosmetic) => cosmetic.id === id);
}
