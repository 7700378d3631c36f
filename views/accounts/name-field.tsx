import type { JSX } from "hono/jsx/jsx-runtime";
import type { Rejected } from "../board/board-props.ts";

/** An offer to set a name, inside a form of the class `typed`. It may be left empty. */
export function NameField({
  label,
  value,
  rejected,
}: {
  label: string;
  value?: string;
  rejected?: Rejected;
}): JSX.Element {
  return (
    <>
      <label for="name">{label}</label>
      <input
        id="name"
        name="name"
        type="text"
        value={rejected?.text ?? value}
        autocomplete="nickname"
        autofocus={rejected !== undefined}
        aria-describedby="name-error"
      />
    </>
  );
}

export function NameError({ rejected }: { rejected?: Rejected }): JSX.Element {
  return (
    <p id="name-error" class="field-error" role="alert">
      {rejected?.message}
    </p>
  );
}
