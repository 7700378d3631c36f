import type { JSX } from "hono/jsx/jsx-runtime";

/** Says why the typed text was refused. It is beside the field, which on a phone is far from the status. */
export function FieldError({ message }: { message?: string }): JSX.Element {
  return (
    <p id="field-error" class="field-error" role="alert">
      {message}
    </p>
  );
}

/** For fields that take notation or a code, which a phone must not correct. */
export const LITERAL_FIELD = {
  type: "text",
  autocomplete: "off",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: false,
  "aria-describedby": "field-error",
} as const;
