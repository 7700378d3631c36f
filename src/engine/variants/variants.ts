import type { Rules, Switches } from "../board/rules.ts";
import { accept, type Result, refuse } from "../result.ts";
import { classic } from "./classic.ts";
import { fairDuel } from "./fair-duel.ts";
import { salvo } from "./salvo.ts";
import { skirmish } from "./skirmish.ts";
import { tenShips } from "./ten-ships.ts";
import type { Variant } from "./variant.ts";

/** Every variant, in the order in which players are offered them. */
const ALL = [classic, skirmish, salvo, tenShips, fairDuel] as const;

export type VariantId = (typeof ALL)[number]["id"];

export const VARIANTS: readonly VariantId[] = ALL.map(({ id }) => id);

export type VariantRefusal = { readonly reason: NonNullable<Variant["firesOnceReason"]> | "variant-fires-once" };

export function variantById(id: string): Variant<VariantId> {
  const variant = ALL.find((each) => each.id === id);
  if (!variant) throw new RangeError(`There is no variant "${id}"`);
  return variant;
}

export function variantOf(rules: Rules): Variant<VariantId> {
  return variantById(rules.variant);
}

export function rulesFor(id: VariantId, { noTouch, fireAgain }: Switches): Result<Rules, VariantRefusal> {
  const { size, lengths, allowsFiringAgain, firesOnceReason, requiresNoTouch = false } = variantById(id);
  if (fireAgain && !allowsFiringAgain) return refuse({ reason: firesOnceReason ?? "variant-fires-once" });
  return accept({ variant: id, size, lengths, noTouch: noTouch || requiresNoTouch, fireAgain });
}
