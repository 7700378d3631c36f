import type { Rejected } from "../../../views/board/board-props.ts";
import type { Cosmetics } from "../../../views/board/cosmetics.tsx";
import type { DeviceMessages } from "../../../views/messages/messages.ts";
import { turnOf } from "../../engine/match/turn.ts";
import { accept } from "../../engine/result.ts";
import { around, byId, on } from "../dom.ts";
import { say } from "../notice.ts";
import { emit, hear } from "../signals.ts";
import type { KeptName, StorageTrouble } from "../storage.ts";
import { startBot } from "./bot.ts";
import { startCoaching } from "./coaching.ts";
import { choiceFrom, type Outcome, outcomeOf, played } from "./commands.ts";
import { keptCosmetics } from "./cosmetics.ts";
import { BOT_SEAT, coveredUp, fireAsBot, place } from "./game.ts";
import { deviceRandom } from "./random.ts";
import { load, NOTHING_SAVED, type Saved, save } from "./saved.ts";
import { draw } from "./screen.tsx";

/** The bot waits this long, so that the player sees their own shot land first. */
const BOT_PAUSE_MS = 650;

/** A key that changes at every hand-over. It also changes between games, since the set-up or a result lies between. */
function sceneOf({ game }: Saved): string {
  return `${game?.holder} ${game?.covered} ${game?.match.phase}`;
}

/** Runs offline play: every change is saved, then drawn, and then the bot gets its turn. */
export function startApp(t: DeviceMessages): void {
  const random = deviceRandom();
  const bot = startBot(byId("device")?.dataset.worker ?? "");
  let state = NOTHING_SAVED;
  let cosmetics: Cosmetics = {};
  const coaching = startCoaching({
    t,
    game: () => state.game,
    onHint: (game) => settle(accept({ ...state, game })),
    onFailure: () => warn(t.device.analysisFailed),
  });

  function warn(message: string): void {
    say(message, "storage-notice");
  }

  function report(trouble: StorageTrouble | undefined): void {
    if (trouble) warn(t.device.storage[trouble]);
  }

  function show(next: Saved, rejected?: Rejected): void {
    const moved = next.game?.match !== state.game?.match;
    if (sceneOf(next) !== sceneOf(state)) emit("reset");
    state = next;
    draw(state, { cosmetics, hint: coaching.hint() }, t, rejected);
    if (moved) takeBotTurn().catch(() => warn(t.device.botFailed));
  }

  function settle(outcome: Outcome): void {
    if (outcome.ok) {
      report(save(outcome.value, state));
      show(outcome.value);
      say();
    } else {
      const { message, text } = outcome.refusal;
      show(state, text === undefined ? undefined : { message, text });
      say(text === undefined ? message : "");
    }
  }

  async function takeBotTurn(): Promise<void> {
    const { game } = state;
    if (!game || !("level" in game.rivals) || game.match.turn !== BOT_SEAT) return;
    const pause = new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS));
    const [attack] = await Promise.all([bot.chooseAttack(game.rivals.level, turnOf(game.match, BOT_SEAT)), pause]);
    // The game may have been left meanwhile, or moved on in another tab.
    if (state.game?.match === game.match) settle(played(state, fireAsBot(state.game, attack, Date.now()), t));
  }

  function restore(only?: KeptName): StorageTrouble | undefined {
    const { saved, trouble } = load(state, only);
    report(trouble);
    show(saved);
    return trouble;
  }

  on("submit", async (event) => {
    const form = around<HTMLFormElement>(event, "form[data-command]");
    if (!form) return;
    event.preventDefault();
    form.closest("dialog")?.close();
    if (coaching.takes(form.dataset.command)) return;
    const fields = new FormData(form, event.submitter);
    const outcome = outcomeOf(form.dataset.command ?? "", fields, { state, t, random, bot });
    // Only a new game is asynchronous, since it waits for the bot's fleet. Other commands finish before the next press.
    const settled = outcome instanceof Promise ? await outcome.catch(() => warn(t.device.botFailed)) : outcome;
    if (!settled) return;
    if (settled.ok && fields.has("typed")) form.reset();
    // Clear the storage warning, which the player has seen by now. Saving shows it again if the problem remains.
    if (settled.ok && settled.value !== state) warn("");
    settle(settled);
  });

  on("input", (event) => {
    if (!around(event, "#set-up")) return;
    const next = { ...state, choice: choiceFrom(state.choice) };
    report(save(next, state));
    // Choosing a variant can change a rule's checkbox, so the set-up is then redrawn.
    if (next.choice.variant === state.choice.variant) state = next;
    else show(next);
  });

  hear("place", (ships) => state.game && settle(played(state, place(state.game, ships), t)));

  // Cover the seas, because the browser may keep this page as it is and show it again on Back or Forward.
  addEventListener("pagehide", () => state.game && show({ ...state, game: coveredUp(state.game) }));
  // Only the part that another tab changed is read, since this one may hold a game that it could not save.
  addEventListener("storage", ({ key }) => {
    if (key === "flotilla.game") {
      // The other tab may have started a different game in the same phase, which `sceneOf` would not detect.
      emit("reset");
      restore("game");
    }
    if (key === "flotilla.scores") restore("scores");
  });

  void keptCosmetics().then((kept) => {
    cosmetics = kept;
    if (state.game) show(state);
  });

  // Saving at once replaces what was damaged, so that it is reported one time only.
  if (restore() === "damaged") report(save(state));
  // A review has an address, so that a reload comes back to it.
  if (location.search.startsWith("?shot=")) coaching.takes("review");
}
