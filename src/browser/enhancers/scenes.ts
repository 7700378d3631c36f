import { all, byId } from "../dom.ts";
import { hear } from "../signals.ts";

/** When the page changes its layout, scrolls to the top and restores the keyboard focus if it was lost. */
export function enhanceScenes(): void {
  const layout = (): string | undefined => byId("stage")?.dataset.layout;
  let shown = layout();
  hear("drawn", () => {
    // Rematch and Withdraw each take away the button that was pressed.
    if (shown === "over" && document.activeElement?.matches("body, :disabled"))
      byId("ending")?.focus({ preventScroll: true });
    if (layout() === shown) return;
    shown = layout();
    scrollTo(0, 0);
    if (document.activeElement === document.body) all("#ending, .sea button")[0]?.focus({ preventScroll: true });
  });
}
