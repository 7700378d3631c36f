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

/** Shows each hint once per browser, until the next click. */
export function showHints(): void {
  let shown: string | undefined;
  const hint = (): void => {
    const use = lessonNow();
    if (use === shown) return;
    shown = use;
    // A hint is shown only if that can be saved, or it would come back every turn.
    const isNew = use && !settings()[`${use}Hint`] && !keepSettings({ [`${use}Hint`]: true });
    say(isNew ? (byId("hint")?.dataset[use] ?? worded(use)) : "", "hint");
  };
  hear("drawn", hint);
  addEventListener("load", hint);
  on("click", () => say("", "hint"));
}
