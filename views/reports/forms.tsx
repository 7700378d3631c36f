import type { JSX } from "hono/jsx/jsx-runtime";
import { Switch } from "../board/switches.tsx";
import { Ticket } from "../lobby/forms.tsx";
import type { Messages } from "../messages/messages.ts";
import { UnblockForm } from "./blocked-list.tsx";

export interface ReportProps {
  /** The profile or the match that says who is meant. */
  readonly path: string;
  readonly ticket: string | undefined;
  /** The number of the reader's block of that player, if it is known that there is one. */
  readonly block?: number;
  readonly t: Messages;
}

export function ReportForms({ path, ticket, block, t }: ReportProps): JSX.Element {
  const words = t.moderation;
  return (
    <>
      <form method="post" action={`${path}/report`} class="choices">
        <Ticket ticket={ticket} />
        <fieldset class="choices">
          <legend>{words.reason}</legend>
          {Object.entries(words.reasons).map(([reason, { label, detail }]) => (
            <Switch name="reason" value={reason} checked={reason === "name"} label={label} detail={detail} />
          ))}
        </fieldset>
        <button type="submit" class="button">
          {words.report}
        </button>
      </form>
      <p>{words.blockDetail}</p>
      {block === undefined ? (
        <form method="post" action={`${path}/block`} class="choices">
          <Ticket ticket={ticket} />
          <button type="submit" class="button">
            {words.block}
          </button>
        </form>
      ) : (
        <UnblockForm number={block} back={path} t={t} />
      )}
    </>
  );
}

/** Says what the last press did, given the `done` of the page's address. */
export function doneWords(done: string | undefined, { moderation }: Messages): string | undefined {
  return done === "reported" || done === "blocked" ? moderation[done] : undefined;
}
