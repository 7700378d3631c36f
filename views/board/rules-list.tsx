import type { JSX } from "hono/jsx/jsx-runtime";
import type { Rules } from "../../src/engine/board/rules.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import type { BoardMessages } from "../messages/messages.ts";
import { DefinitionList } from "../ui/definition-list.tsx";
import { variantViewOf } from "../variants/variant-views.ts";

interface RulesProps {
  readonly rules: Rules;
  /** Online only: the term and its detail, from `clockWords`. */
  readonly clocks?: string[];
  readonly t: Pick<BoardMessages, "rules" | "weapons">;
}

/** What sets one match's rules apart from another's. */
export function RulesList({ rules, clocks, t }: RulesProps): JSX.Element {
  const words = t.rules;
  const { id: variant, allowsFiringAgain } = variantOf(rules);
  const entries = [rules.noTouch ? [words.noTouch, words.noTouchDetail] : [words.mayTouch, words.mayTouchDetail]];
  if (variant !== "classic") entries.unshift([words.variants[variant].name, words.variants[variant].detail]);
  if (allowsFiringAgain) {
    entries.push(rules.fireAgain ? [words.fireAgain, words.fireAgainDetail] : [words.oneShot, words.oneShotDetail]);
  }
  entries.push(...(variantViewOf(rules).terms?.(t) ?? []));
  if (clocks) entries.push(clocks);
  return <DefinitionList classes="rules-list" entries={entries} />;
}

export function RulesInFull(props: RulesProps): JSX.Element {
  const { rules, t } = props;
  const marks = ["miss", "hit", "sunk", ...(rules.noTouch ? (["clear"] as const) : [])] as const;
  return (
    <>
      {/* With the focus here, a long dialog opens at its top. */}
      <p tabindex={-1} autofocus>
        {variantViewOf(rules).goal(t)} {t.rules.fleet(rules.size, rules.lengths)}
      </p>
      <RulesList {...props} />
      <ul class="legend">
        {marks.map((mark) => (
          <li>
            <span class="sample deep" data-mark={mark} />
            {t.rules.marks[mark]}
          </li>
        ))}
      </ul>
      <p>
        <a href="/guide" target="_blank" rel="noopener">
          {t.rules.guide}
        </a>
      </p>
    </>
  );
}
