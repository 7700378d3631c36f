import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";

interface DialogProps {
  readonly name: string;
  readonly title: string;
  /** With scripts off, the server renders the dialog already open. */
  readonly open?: boolean;
  readonly children: Child;
}

export function Dialog({ name, title, open = false, children }: DialogProps): JSX.Element {
  return (
    <dialog id={`${name}-dialog`} open={open} aria-labelledby={`${name}-dialog-title`}>
      <h2 id={`${name}-dialog-title`}>{title}</h2>
      {children}
      <Announcer />
    </dialog>
  );
}

/** The live region that scripts announce in. A modal dialog silences the page behind it, so each has its own. */
export function Announcer({ id }: { id?: string }): JSX.Element {
  return <div id={id} class="unseen" aria-live="polite" />;
}

interface OpenProps {
  readonly dialog: string;
  readonly page: string;
  readonly classes?: string;
  readonly children: Child;
}

/** Opens a dialog. With scripts off it loads `page`, with that dialog open. */
export function OpenButton({ dialog, page, classes, children }: OpenProps): JSX.Element {
  return (
    <form action={page}>
      <button type="submit" name="open" value={dialog} class={classes} data-opens={dialog}>
        {children}
      </button>
    </form>
  );
}

/** Closes its dialog. With scripts off it loads `page`, where the dialog is closed. */
export function CloseButton({
  page,
  autofocus,
  children,
}: {
  page?: string;
  autofocus?: boolean;
  children: Child;
}): JSX.Element {
  return (
    <form action={page}>
      <button type="submit" class="button" autofocus={autofocus} data-closes>
        {children}
      </button>
    </form>
  );
}

interface ConfirmProps extends Omit<DialogProps, "children"> {
  readonly detail: string;
  readonly no: string;
  readonly yes: string;
  /** The attributes of the form that confirms the action. */
  readonly form: Readonly<Record<string, string>>;
  readonly page?: string;
  /** Names what the question was about, in case that has changed by the time it is answered. */
  readonly about?: string;
}

export function ConfirmDialog({ detail, no, yes, form, page, about, ...dialog }: ConfirmProps): JSX.Element {
  return (
    <Dialog {...dialog}>
      <p>{detail}</p>
      <div class="row">
        <CloseButton page={page} autofocus={dialog.open}>
          {no}
        </CloseButton>
        <form {...form}>
          <input type="hidden" name="confirmed" value="1" />
          {about && <input type="hidden" name="about" value={about} />}
          <button type="submit" class="button primary">
            {yes}
          </button>
        </form>
      </div>
    </Dialog>
  );
}
