import type { JSX } from "hono/jsx/jsx-runtime";
import type { CaptainId } from "../../src/bots/bot.ts";
import { Ticket } from "../lobby/forms.tsx";
import { VOYAGE_PATH } from "./words.ts";

interface SailProps {
  readonly id?: string;
  readonly captain: CaptainId;
  readonly label: string;
  readonly classes: string;
  readonly ticket: string | undefined;
}

export function SailForm({ id, captain, label, classes, ticket }: SailProps): JSX.Element {
  return (
    <form id={id} method="post" action={VOYAGE_PATH}>
      <Ticket ticket={ticket} />
      <input type="hidden" name="captain" value={captain} />
      <button type="submit" class={classes}>
        {label}
      </button>
    </form>
  );
}
