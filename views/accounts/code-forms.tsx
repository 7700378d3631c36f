import type { JSX } from "hono/jsx/jsx-runtime";
import type { Tally } from "../../src/features/account-data/index.ts";
import type { Rejected } from "../board/board-props.ts";
import { SmallPrint } from "../layout/footer.tsx";
import { Ticket } from "../lobby/forms.tsx";
import type { Messages } from "../messages/messages.ts";
import { literal } from "../ui/literals.ts";

/** How far the visitor has come in verifying an email address. */
export type CodeStep =
  | { readonly step: "address" }
  | { readonly step: "code"; readonly address: string; readonly minutes: number }
  | {
      readonly step: "switch";
      readonly address: string;
      readonly to: string;
      readonly from: { readonly name: string; readonly email: string | null; readonly tally: Tally };
    };

export interface RejectedField extends Rejected {
  readonly field: "name" | "email" | "code";
}

export interface CodeFormsProps {
  readonly t: Messages;
  readonly base: "/account" | "/recover";
  readonly progress: CodeStep;
  readonly toOutbox: boolean;
  readonly rejected?: RejectedField;
  readonly ticket?: string;
}

/**
 * Asks for an address, then for its code, then if needed whether to switch accounts. Linking and recovery both use it.
 */
export function CodeForms(props: CodeFormsProps & { label: string; urgent: boolean }): JSX.Element {
  const { t, base, progress, toOutbox, rejected, ticket, label, urgent } = props;
  const { account } = t;
  if (progress.step === "switch") return <SwitchQuestion {...props} {...progress} />;
  const waiting = progress.step === "code" ? progress : undefined;
  return (
    <>
      {waiting && (
        <p role="status">
          <b>{(base === "/account" ? account.codeSent : account.codeMaybeSent)(waiting.address, waiting.minutes)}</b>
        </p>
      )}
      {toOutbox && <p class="aside">{account.fromOperator}</p>}
      {waiting && (
        <form method="post" action={`${base}/confirm`} class="typed">
          <Field name="code" label={account.codeLabel} button={account.confirm} primary rejected={rejected} />
        </form>
      )}
      <form method="post" action={`${base}/code`} class="typed" novalidate>
        <Ticket ticket={ticket} />
        <Field
          name="email"
          label={waiting ? account.againLabel : label}
          value={waiting?.address}
          button={account.sendCode}
          primary={urgent && !waiting}
          rejected={rejected}
        />
      </form>
      <p class="small-print">
        <SmallPrint t={t} />
      </p>
    </>
  );
}

function SwitchQuestion({
  t: { account },
  base,
  address,
  to,
  from,
}: CodeFormsProps & Extract<CodeStep, { step: "switch" }>): JSX.Element {
  const name = literal(from.name);
  return (
    <form method="post" action={`${base}/switch`} class="question">
      <input type="hidden" name="about" value={address} />
      <h2>{account.switchTitle(literal(to))}</h2>
      <p>{account.belongsTo(literal(address), literal(to))}</p>
      <p>
        <b>{from.email ? account.staysRecoverable(name, literal(from.email)) : account.leftBehind(name, from.tally)}</b>
      </p>
      <div class="row">
        <button type="submit" class="button primary">
          {account.switch}
        </button>
        <button type="submit" class="button" name="stay" value="1">
          {account.stay(name)}
        </button>
      </div>
    </form>
  );
}

const KINDS = {
  name: { type: "text", autocomplete: "nickname", dir: "auto" },
  email: { type: "email", autocomplete: "email", autocapitalize: "off", spellcheck: false },
  code: { type: "text", autocomplete: "one-time-code", inputmode: "numeric" },
} as const;

interface FieldProps {
  readonly name: RejectedField["field"];
  readonly label: string;
  readonly value?: string;
  readonly button: string;
  readonly primary?: boolean;
  readonly rejected?: RejectedField;
}

export function Field({ name, label, value, button, primary = false, rejected }: FieldProps): JSX.Element {
  const own = rejected?.field === name ? rejected : undefined;
  const autofocus = own !== undefined || (name === "code" && !rejected);
  return (
    <>
      <label for={name}>{label}</label>
      <input
        id={name}
        name={name}
        value={own?.text ?? value}
        autofocus={autofocus}
        aria-describedby={`${name}-error`}
        {...KINDS[name]}
      />
      <button type="submit" class={primary ? "button primary" : "button"}>
        {button}
      </button>
      <p id={`${name}-error`} class="field-error" role="alert">
        {own?.message}
      </p>
    </>
  );
}
