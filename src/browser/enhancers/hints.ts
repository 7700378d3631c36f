import { worded } from "../announce.ts";
import { all, byId, on } from "../dom.ts";
import { say } from "../notice.ts";
import { hear } from "../signals.ts";
import { keepSettings, settings } from "../storage.ts";

/** What the player is to do now. A salvo and a duel are each fired in a way of their own. */
function lessonNow(): string | undefined {
  const use = all("[data-use=place],#match:has([data-turn=you]) [data-use=fire]")[0]?.dataset.use;
  return use && (byId("aimed") ? "salvo" : byId("race") ? "duel" : use);
}

/** Shows a hint the first time that this browser is to do each thing, until something is pressed. */
export function showHints(): void {
  let shown: string | undefined;
  const hint = (): void => {
    const use = lessonNow();
    if (use === shown) return;
    shown = use;
    // A hint that could not be noted would come back every turn.
    const isNew = use && !settings()[`${use}Hint`] && !keepSettings({ [`${use}Hint`]: true });
    say(isNew ? (byId("hint")?.dataset[use] ?? worded(use)) : "", "hint");
  };
  hear("drawn", hint);
  addEventListener("load", hint);
  on("click", () => say("", "hint"));
}
