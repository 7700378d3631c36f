import type { JSX } from "hono/jsx/jsx-runtime";
import { Ticket } from "../lobby/forms.tsx";
import { CHALLENGES_PATH } from "./paths.ts";

interface HideFormProps {
  readonly label: string;
  readonly ticket?: string;
  readonly primary?: boolean;
}

export function HideForm({ label, ticket, primary }: HideFormProps): JSX.Element {
  return (
    <form method="post" action={CHALLENGES_PATH}>
      <Ticket ticket={ticket} />
      <button type="submit" class={primary ? "button large primary" : "button"}>
        {label}
      </button>
    </form>
  );
}
