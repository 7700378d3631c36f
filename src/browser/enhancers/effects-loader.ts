import { around, byId, on } from "../dom.ts";
import { hear, type News } from "../signals.ts";

interface Effects {
  play(news: News): void;
}

/** Loads `entries/effects.ts` as the first shot is fired or lands, so that a page need not wait for it. */
export function loadEffectsWhenNeeded(): void {
  let effects: Effects | undefined;
  const load = async (): Promise<unknown> =>
    (effects ??= await import(byId("aids")?.dataset.effects ?? "").catch(() => undefined));
  on("pointerdown", (event) => around(event, "[data-use=fire]") && load());
  hear("news", (news) => {
    // Once loaded they play at once, so that the end of a match is not shown for a frame before its last sinking.
    if (effects) effects.play(news);
    else if (news.landed.length > 0 || byId("ending")) void load().then(() => effects?.play(news));
  });
  if (document.querySelector("[data-last],#ending")) void load();
}
