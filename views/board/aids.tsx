import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";
import { Announcer, CloseButton, Dialog } from "../ui/dialog.tsx";
import { READ_OUT_KEYS } from "./read-out-keys.ts";

interface AidsProps {
  readonly t: Messages;
}

interface ControlsProps extends AidsProps {
  /** Nothing happens in a hunt while its tab is hidden, so it offers no notifications. */
  readonly solo?: boolean;
}

/** The menu's items for any board. As the menu opens, the script hides an item if the page lacks what it `data-needs`. */
export function AidControls({ t: { access, board }, solo }: ControlsProps): JSX.Element {
  return (
    <div class="scripted">
      <a href="#cell" data-needs="#cell">
        {access.typeCell}
      </a>
      <a href="#fleet" data-needs="#fleet">
        {access.typeFleet}
      </a>
      <label class="aim-first" data-needs="#typed-shot.on-demand">
        {board.aimFirst}
        <input type="checkbox" id="aim-first" />
      </label>
      <label>
        {access.sound}
        <input type="checkbox" id="sound" autocomplete="off" checked />
      </label>
      {!solo && (
        <label>
          {access.notify}
          <input type="checkbox" id="notify" autocomplete="off" />
        </label>
      )}
      <p id="notify-error" role="alert" />
      <button type="button" data-opens="keys">
        {access.keys} <kbd>?</kbd>
      </button>
    </div>
  );
}

/** The live region, the list of keys, and the words that scripts say. Updates to a game never redraw them. */
export function Aids({ t, effects }: AidsProps & { effects: string | undefined }): JSX.Element {
  const { access } = t;
  const words = {
    "data-match-found": access.matchFound,
    "data-notify-blocked": access.notifyBlocked,
    "data-salvo": access.salvoHint,
    "data-duel": access.duelHint,
    "data-row": access.row("$0", "$1"),
    "data-column": access.column("$0", "$1"),
    "data-span": access.span("$0", "$1"),
    "data-ships-left": access.shipsLeft("$0"),
    "data-no-ships-left": access.noShipsLeft,
    "data-open-hits": access.openHits("$0"),
    "data-no-open-hits": access.noOpenHits,
    "data-seconds-left": access.secondsLeft("$0"),
    "data-time-left": access.timeLeft("$0"),
    "data-no-clock": access.noClock,
    "data-holding": access.holding("$0"),
    "data-placed": access.placed("$0", "$1"),
  };
  return (
    <aside id="aids" class="scripted" aria-label={access.aids} data-effects={effects} {...words}>
      <p id="hint" aria-live="polite" data-place={t.site.placingHint} data-fire={t.site.firingHint} />
      <span id="sea-hint" hidden>
        {access.seaHint}
      </span>
      <Announcer id="announcer" />
      <KeysDialog t={t} />
    </aside>
  );
}

function KeysDialog({ t: { access, rules } }: AidsProps): JSX.Element {
  const { keyNames, keyDoes } = access;
  const keys = [
    [keyNames.arrows, keyDoes.move],
    [keyNames.enter, keyDoes.press],
    ["R", keyDoes.turn],
    [keyNames.escape, keyDoes.cancel],
    ...Object.entries(READ_OUT_KEYS).map(([key, topic]) => [key.toUpperCase(), keyDoes[topic]]),
    ["1–4", keyDoes.weapon],
    ["W", keyDoes.charges],
    ["?", keyDoes.list],
  ];
  return (
    <Dialog name="keys" title={access.keys}>
      <p>{access.keysDetail}</p>
      {/* With the focus here, the list is read from its top, and the arrows scroll it. */}
      <dl tabindex={-1} autofocus>
        {keys.map(([key, does]) => (
          <>
            <dt>
              <kbd translate={key?.length === 1 ? "no" : undefined}>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </>
        ))}
      </dl>
      <CloseButton>{rules.close}</CloseButton>
    </Dialog>
  );
}
