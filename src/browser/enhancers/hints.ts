import { worded } from "../announce.ts";
import { all, byId, on } from "../dom.ts";
import { say } from "../notice.ts";
import { hear } from "../signals.ts";
import { keepSettings, settings } from "../storage.ts";

/** Names the hint for what the player has to do now. A salvo and a duel each have their own. */
function lessonNow(): string | undefined {
  const use = all("[data-use=place],#match:has([data-turn=you]) [data-use=fire]")[0]?.dataset.use;
  return use && (byId("aimed") ? "salvo" : byId("race") ? "duel" : use);
}

function showHint(text = ""): void {
  say(text, "hint");
  document.body.classList.toggle("hinting", text !== "");
}

/** Shows each hint once per browser, until the next click. */
export function showHints(): void {
  let shown: string | undefined;
  const hint = (): void => {
    const use = lessonNow();
    if (use === shown) return;
    shown = use;
    // A hint is shown only if that can be saved, or it would come back every turn.
    const isNew = use && !settings()[`${use}Hint`] && !keepSettings({ [`${use}Hint`]: true });
    // The Cadet gives the first hints himself.
    showHint(isNew && !all("#captain .cadet")[0] ? (byId("hint")?.dataset[use] ?? worded(use)) : "");
  };
  hear("drawn", hint);
  addEventListener("load", hint);
  on("click", () => showHint());
}
