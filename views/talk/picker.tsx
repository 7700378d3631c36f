import type { JSX } from "hono/jsx/jsx-runtime";
import { matchPath } from "../matches/props.ts";
import type { Messages } from "../messages/messages.ts";
import { CloseButton, Dialog } from "../ui/dialog.tsx";
import { OFFERED, SignalFlag } from "./signal-flags.tsx";

/** Talk has its own queue of requests, so that a remark cannot delay a shot. */
function postTo(url: string): Record<string, string> {
  return { method: "post", action: url, "hx-post": url, "hx-sync": "this:queue all" };
}

export function TalkButton({ path, t }: { path: string; t: Messages }): JSX.Element {
  return (
    <form id="talk" action={path}>
      <button type="submit" name="open" value="talk" class="round" data-opens="talk">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M5 3h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H9l-4 4v-4a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3z" />
        </svg>
        <span class="unseen">{t.talk.open}</span>
      </button>
    </form>
  );
}

interface TalkDialogProps {
  readonly matchId: string;
  readonly muted: boolean;
  readonly open: boolean;
  readonly t: Messages;
}

export function TalkDialog({ matchId, muted, open, t }: TalkDialogProps): JSX.Element {
  const path = matchPath(matchId);
  return (
    <Dialog name="talk" title={t.talk.title} open={open}>
      <CloseButton page={path}>{t.talk.close}</CloseButton>
      <form id="phrases" {...postTo(`${path}/talk`)}>
        {OFFERED.map((phrase) => (
          <button type="submit" name="phrase" value={phrase} class="button">
            <SignalFlag phrase={phrase} />
            {t.talk.phrases[phrase]}
          </button>
        ))}
      </form>
      <form {...postTo(`${path}/mute`)}>
        <MuteButton muted={muted} t={t} />
      </form>
    </Dialog>
  );
}

export function MuteButton({ muted, t }: { muted: boolean; t: Messages }): JSX.Element {
  return (
    <button id="mute" type="submit" name="muted" value={muted ? "0" : "1"} class="button">
      {muted ? t.talk.unmute : t.talk.mute}
    </button>
  );
}
