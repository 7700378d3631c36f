import type { JSX } from "hono/jsx/jsx-runtime";
import { ONLINE_SWITCHES } from "../../src/engine/board/rules.ts";
import type { Pace, PaceChoice } from "../../src/features/lobby/index.ts";
import type { Rejected } from "../board/board-props.ts";
import { RulesFields, Switch } from "../board/switches.tsx";
import type { Messages } from "../messages/messages.ts";
import { FieldError, LITERAL_FIELD } from "../ui/field-error.tsx";

interface FormProps {
  readonly t: Messages;
  /** A random ticket keeps a newcomer's double click from creating two guests. A player's page has `SIGNED_IN`. */
  readonly ticket?: string;
}

/** A form carries this in place of a ticket, to say that its page was rendered for a signed-in player. */
export const SIGNED_IN = "signed-in";

export function Ticket({ ticket }: { ticket?: string }): JSX.Element | null {
  return ticket === undefined ? null : <input type="hidden" name="ticket" value={ticket} />;
}

export function QuickMatchForm({ t, ticket, primary }: FormProps & { primary: boolean }): JSX.Element {
  return (
    <form method="post" action="/quick">
      <Ticket ticket={ticket} />
      <button type="submit" class={primary ? "button large primary" : "button large"}>
        {t.home.quickMatch}
      </button>
    </form>
  );
}

export function CreateRoomForm({ t, ticket, paces }: FormProps & { paces: readonly PaceChoice[] }): JSX.Element {
  return (
    <form method="post" action="/rooms" class="unboxed">
      <Ticket ticket={ticket} />
      <button type="submit" class="button large">
        {t.home.createRoom}
      </button>
      <details class="options">
        <summary>{t.home.roomOptions}</summary>
        <div class="card choice-sets">
          <RulesFields choice={{ ...ONLINE_SWITCHES, variant: "classic" }} t={t} />
          <PaceFields paces={paces} chosen="standard" t={t} />
          <fieldset class="choices">
            <legend>{t.lists.spectators}</legend>
            <Switch name="listed" checked={false} label={t.lists.listed} detail={t.lists.listedDetail} />
          </fieldset>
          <button type="submit" class="button">
            {t.home.openWithOptions}
          </button>
        </div>
      </details>
    </form>
  );
}

export function PaceFields({
  paces,
  chosen,
  t,
}: FormProps & { paces: readonly PaceChoice[]; chosen: Pace }): JSX.Element {
  return (
    <fieldset class="choices">
      <legend>{t.lobby.pace}</legend>
      {paces.map(([pace, clocks]) => (
        <Switch
          name="clocks"
          value={pace}
          checked={pace === chosen}
          label={pace === "daily" ? t.dailyMatches.pace : t.lobby.paces[pace]}
          detail={pace === "daily" ? t.dailyMatches.paceDetail : t.lobby.paceDetail(clocks)}
        />
      ))}
    </fieldset>
  );
}

interface CodeFormProps extends FormProps {
  readonly rejected?: Rejected;
  /** Beside a heading that says what it is for, the label moves into the field. */
  readonly compact?: boolean;
}

export function CodeForm({ t, rejected, compact }: CodeFormProps): JSX.Element {
  return (
    <form action="/r" class="typed">
      <label for="code" class={compact ? "unseen" : undefined}>
        {t.lobby.codeLabel}
      </label>
      <input
        id="code"
        name="code"
        value={rejected?.text}
        placeholder={compact ? t.lobby.codeLabel : undefined}
        required
        {...LITERAL_FIELD}
      />
      <button type="submit" class="button">
        {t.lobby.findRoom}
      </button>
      <FieldError message={rejected?.message} />
    </form>
  );
}
