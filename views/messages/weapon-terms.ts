import { WEAPONS } from "../../src/engine/board/weapons.ts";
import { variantById } from "../../src/engine/variants/variants.ts";
import type { weapons } from "./en/weapons.ts";

/** How charges are earned, and then each weapon's name with its cost, and what it does. */
export function weaponTerms(words: typeof weapons): [term: string, detail: string][] {
  const { weaponCosts } = variantById("skirmish");
  const terms = WEAPONS.map((weapon): [string, string] => [
    words.used(words.names[weapon], words.charges(weaponCosts?.[weapon] ?? 0)),
    words.details[weapon],
  ]);
  return [[words.names.shot, `${words.details.shot} ${words.secondSide}`], ...terms];
}
