import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";

interface ActionProps {
  readonly path: string;
  readonly label: string;
  readonly classes?: string;
  /** Hidden fields. */
  readonly children?: Child;
}

/** A form that is one button. */
export function Action({ path, label, classes = "button", children }: ActionProps): JSX.Element {
  return (
    <form method="post" action={path}>
      {children}
      <button type="submit" class={classes}>
        {label}
      </button>
    </form>
  );
}
