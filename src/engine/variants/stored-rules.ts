import type { Rules } from "../board/rules.ts";
import { fairDuel } from "./fair-duel.ts";
import { salvo } from "./salvo.ts";
import { tenShips } from "./ten-ships.ts";

/** Rules as they are stored and downloaded. The first release wrote no `variant`, only the two flags. */
export interface StoredRules extends Omit<Rules, "variant"> {
  readonly variant?: string;
  readonly salvo?: boolean;
  readonly duel?: boolean;
}

/** Also writes the `salvo` and `duel` flags, which readers of a download and pages of the first release rely on. */
export function toStoredRules(rules: Rules): StoredRules {
  if (rules.variant === salvo.id) return { ...rules, salvo: true };
  return rules.variant === fairDuel.id ? { ...rules, duel: true } : rules;
}

export function fromStoredRules(stored: StoredRules): Rules {
  const { variant = inferVariant(stored), size, lengths, noTouch, fireAgain } = stored;
  return { variant, size, lengths, noTouch, fireAgain };
}

function inferVariant(stored: StoredRules): string {
  if (stored.duel) return fairDuel.id;
  if (stored.salvo) return salvo.id;
  return String(stored.lengths) === String(tenShips.lengths) ? tenShips.id : "classic";
}
