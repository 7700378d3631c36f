import type { Rules } from "../../src/engine/board/rules.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import type { BoardMessages } from "../messages/messages.ts";

/** A match's rules in a few words each. */
export function rulesWords(rules: Rules, { rules: words }: Pick<BoardMessages, "rules">): string[] {
  const variant = variantOf(rules).id;
  return [
    ...(variant === "classic" ? [] : [words.variants[variant].name]),
    rules.noTouch ? words.noTouch : words.mayTouch,
    ...(rules.fireAgain ? [words.fireAgain] : []),
  ];
}
