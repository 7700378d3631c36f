import { around, byId, on } from "../dom.ts";
import { hear } from "../signals.ts";

/** Loads `entries/effects.ts` as the first shot is fired or lands, so that a page need not wait for it. */
export function loadEffectsWhenNeeded(): void {
  const load = (): void => void import(byId("aids")?.dataset.effects ?? "").catch(() => {});
  const loadIfFired = (): unknown => document.querySelector("[data-last],#ending") && load();
  on("pointerdown", (event) => around(event, "[data-use=fire]") && load());
  hear("drawn", loadIfFired);
  loadIfFired();
}
