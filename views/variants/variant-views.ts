import type { Rules } from "../../src/engine/board/rules.ts";
import { type VariantId, variantOf } from "../../src/engine/variants/variants.ts";
import { classic } from "./classic.ts";
import { fairDuel } from "./fair-duel.tsx";
import { salvo } from "./salvo.tsx";
import { skirmish } from "./skirmish.tsx";
import type { VariantView } from "./variant-view.ts";

const VIEWS: Readonly<Record<VariantId, VariantView>> = {
  classic,
  skirmish,
  salvo,
  "ten-ships": classic,
  "fair-duel": fairDuel,
};

export function variantViewOf(rules: Rules): VariantView {
  return VIEWS[variantOf(rules).id];
}
