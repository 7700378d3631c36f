import type { JSX } from "hono/jsx/jsx-runtime";
import type { Switches } from "../../src/engine/board/rules.ts";
import { VARIANTS, type VariantId, variantById } from "../../src/engine/variants/variants.ts";
import type { BoardMessages } from "../messages/messages.ts";

interface RulesFieldsProps {
  readonly choice: Switches & { readonly variant: VariantId };
  readonly t: Pick<BoardMessages, "rules">;
}

/** The fields for the variant and the rule switches. CSS hides any input that conflicts with the current choice. */
export function RulesFields({ choice, t: { rules } }: RulesFieldsProps): JSX.Element {
  return (
    <>
      <fieldset class="choices">
        <legend>{rules.variant}</legend>
        {VARIANTS.map((variant) => (
          <Switch
            name="variant"
            value={variant}
            checked={variant === choice.variant}
            label={rules.variants[variant].name}
            detail={rules.variants[variant].detail}
            clash={variantById(variant).allowsFiringAgain ? undefined : rules.notWithFireAgain}
          />
        ))}
      </fieldset>
      <fieldset class="choices">
        <legend>{rules.switches}</legend>
        <Switch name="noTouch" checked={choice.noTouch} label={rules.noTouch} detail={rules.noTouchDetail} />
        <Switch
          name="fireAgain"
          checked={choice.fireAgain}
          label={rules.fireAgain}
          detail={rules.fireAgainDetail}
          clash={rules.notWithVariant}
        />
      </fieldset>
    </>
  );
}

interface SwitchProps {
  readonly name: string;
  /** With a value the input is a radio button, and without one it is a checkbox. */
  readonly value?: string;
  readonly checked: boolean;
  readonly label: string;
  readonly detail: string;
  /** The reason that is shown while this option conflicts with another choice. */
  readonly clash?: string;
}

export function Switch({ name, value, checked, label, detail, clash }: SwitchProps): JSX.Element {
  return (
    <label class={clash ? "switch clashing" : "switch"}>
      <input type={value ? "radio" : "checkbox"} name={name} value={value} checked={checked} />
      <span>
        <b>{label}</b> {clash && <em>{clash}</em>} <small>{detail}</small>
      </span>
    </label>
  );
}
