import type { JSX } from "hono/jsx/jsx-runtime";
import type { Switches } from "../../src/engine/rules.ts";
import type { BoardMessages } from "../messages/messages.ts";

export function SwitchFields({
  switches,
  t: { rules },
}: {
  switches: Switches;
  t: Pick<BoardMessages, "rules">;
}): JSX.Element {
  return (
    <>
      {(["noTouch", "fireAgain"] as const).map((name) => (
        <Switch name={name} checked={switches[name]} label={rules[name]} detail={rules[`${name}Detail`]} />
      ))}
    </>
  );
}

interface SwitchProps {
  readonly name: string;
  readonly checked: boolean;
  readonly label: string;
  readonly detail: string;
}

export function Switch({ name, checked, label, detail }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" name={name} checked={checked} />
      <span>
        <b>{label}</b> <small>{detail}</small>
      </span>
    </label>
  );
}
