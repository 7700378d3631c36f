import type { JSX } from "hono/jsx/jsx-runtime";
import type { Rejected } from "../board/board-props.ts";
import type { Messages } from "../messages/messages.ts";

/** An offer to set a name, inside a form of the class `typed`. It may be left empty. */
export function NameField({ rejected, t }: { rejected?: Rejected; t: Messages }): JSX.Element {
  return (
    <>
      <label for="name">{t.friends.nameFirst}</label>
      <input
        id="name"
        name="name"
        type="text"
        value={rejected?.text}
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
