import morphdom from "morphdom";
import type { Rejected } from "../../../views/board/board-props.ts";
import type { DeviceMessages } from "../../../views/messages/messages.ts";
import { Game } from "../../../views/offline/game.tsx";
import type { GameView } from "../../../views/offline/props.ts";
import { SetUp } from "../../../views/offline/set-up.tsx";
import { finishHtml } from "../../../views/ui/literals.ts";
import { viewFor } from "../../engine/match/secrecy.ts";
import { all, byId } from "../dom.ts";
import { emit } from "../signals.ts";
import type { Saved } from "./saved.ts";
import { scoreOf } from "./scores.ts";

/** What is shown with a game, and not saved with it. */
type Extras = Pick<GameView, "cosmetics" | "hint">;

/** Draws the set-up or the game, changing only what differs, so that focus and animations stay where they are. */
export function draw(
  { choice, scores, game }: Saved,
  { cosmetics, hint }: Extras,
  t: DeviceMessages,
  rejected?: Rejected,
): void {
  const screen = byId("screen");
  if (!screen) return;
  const shown = game && {
    // A covered game is drawn from a spectator's view, which has no fleet in it to leak.
    view: viewFor(game.match, game.covered ? "spectator" : game.holder),
    score: scoreOf(scores, game.rivals),
    holder: game.holder,
    covered: game.covered,
    hinted: game.hinted,
    cosmetics,
    hint,
  };
  const content = shown ? (
    <Game game={shown} t={t} rejected={rejected} />
  ) : (
    <SetUp choice={choice} scores={scores} t={t} nameError={rejected?.message} />
  );
  const before = landmark();
  document.documentElement.classList.toggle("at-sea", game !== undefined);
  morphdom(screen, finishHtml(String(<div id="screen">{content}</div>)), { onBeforeElUpdated: differs });

  document.title = t.device.tab(all("h1")[0]?.textContent ?? "");
  emit("settled");
  emit("drawn");
  if (before && landmark() !== before) landmark()?.focus({ preventScroll: true });
}

/** The element to focus after a redraw. On the cover it is the heading, so that a second Enter uncovers nothing. */
function landmark(): HTMLElement | undefined {
  return all("#control button, #cover h2, #set-up h1, #ending")[0] ?? all('.sea [tabindex="0"], .sea button')[0];
}

function differs(shown: HTMLElement, wanted: HTMLElement): boolean {
  if (shown.matches("#notice, dialog[open]")) return false;
  if (shown.dataset.cell && shown.hasAttribute("tabindex")) wanted.tabIndex = shown.tabIndex;
  // Being checked is not an attribute, so the set-up's inputs may differ even when their markup is equal.
  return !shown.isEqualNode(wanted) || shown.closest("#set-up") !== null;
}
