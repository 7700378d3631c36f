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
        <label class="switch">
          <input type="checkbox" name={name} checked={switches[name]} />
          <span>
            <b>{rules[name]}</b> <small>{rules[`${name}Detail`]}</small>
          </span>
        </label>
      ))}
    </>
  );
}
