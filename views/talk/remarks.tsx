import type { JSX } from "hono/jsx/jsx-runtime";
import type { Remark, TalkView } from "../../src/features/talk/index.ts";
import type { Messages } from "../messages/messages.ts";
import { literal } from "../ui/literals.ts";
import { outOfBand } from "../ui/out-of-band.ts";
import { MuteButton } from "./picker.tsx";
import { SignalFlag } from "./signal-flags.tsx";

/** The last thing that each side said. It is rendered even while empty, so that an update has somewhere to go. */
export function Remarks({ talk: { own, theirs }, t }: { talk: TalkView; t: Messages }): JSX.Element {
  return (
    <div id="remarks" role="log" aria-label={t.talk.title}>
      {theirs && <Said side="theirs" remark={theirs} speaker={t.talk.speaker(literal(theirs.name))} t={t} />}
      {own && <Said side="own" remark={own} speaker={t.talk.you} t={t} />}
    </div>
  );
}

export function talkUpdate(talk: TalkView, t: Messages): string {
  return outOfBand([<Remarks talk={talk} t={t} />, <MuteButton muted={talk.muted} t={t} />]);
}

interface SaidProps {
  readonly side: "own" | "theirs";
  readonly remark: Remark;
  readonly speaker: string;
  readonly t: Messages;
}

// Each remark has its own id, so a new remark is a new element, which is animated and read aloud once.
function Said({ side, remark: { phrase, number }, speaker, t }: SaidProps): JSX.Element {
  return (
    <p id={`${side}-remark-${number}`} class={side} data-phrase={phrase}>
      <SignalFlag phrase={phrase} />
      <bdi>{speaker}</bdi> <b>{t.talk.phrases[phrase]}</b>
    </p>
  );
}
