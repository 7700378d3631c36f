import { all, byId, on } from "../dom.ts";
import { say } from "../notice.ts";
import { hear } from "../signals.ts";
import { keepSettings, settings } from "../storage.ts";

/** Shows the page's hint the first time that this browser is to place, and to fire, until something is pressed. */
export function showHints(): void {
  let shown: string | undefined;
  const hint = (): void => {
    const use = all("[data-use=place],#match:has([data-turn=you]) [data-use=fire]")[0]?.dataset.use;
    if (use === shown) return;
    shown = use;
    // A hint that could not be noted would come back every turn.
    const isNew = use && !settings()[`${use}Hint`] && !keepSettings({ [`${use}Hint`]: true });
    say(isNew ? byId("hint")?.dataset[use] : "", "hint");
  };
  hear("drawn", hint);
  addEventListener("load", hint);
  on("click", () => say("", "hint"));
}
