import { classicRules, type Rules, type Switches } from "../board/rules.ts";
import { accept, type Result, refuse } from "../result.ts";

/** How each variant's rules differ from the classic ones. */
const DIFFERENCES = {
  classic: {},
  salvo: { salvo: true },
  "ten-ships": { lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] },
  "fair-duel": { duel: true },
} satisfies Record<string, Partial<Rules>>;

export type Variant = keyof typeof DIFFERENCES;

export const VARIANTS = Object.keys(DIFFERENCES) as Variant[];

export type VariantRefusal = { readonly reason: "salvo-fires-once" | "duel-fires-once" };

export function rulesFor(variant: Variant, switches: Switches): Result<Rules, VariantRefusal> {
  const rules: Rules = { ...classicRules(switches), ...DIFFERENCES[variant] };
  if (rules.fireAgain && rules.salvo) return refuse({ reason: "salvo-fires-once" });
  // A turn that stayed would tell of a hit before the round was over.
  return rules.fireAgain && rules.duel ? refuse({ reason: "duel-fires-once" }) : accept(rules);
}

export function allowsFiringAgain(variant: Variant): boolean {
  return rulesFor(variant, { noTouch: false, fireAgain: true }).ok;
}

export function variantOf(rules: Rules): Variant {
  const fits = (variant: Variant): boolean =>
    Object.entries(DIFFERENCES[variant]).every(([name, value]) => String(rules[name as keyof Rules]) === String(value));
  return VARIANTS.findLast(fits) ?? "classic";
}
