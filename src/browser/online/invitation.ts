import { around, byId, on } from "../dom.ts";

export function enhanceInvitation(): void {
  on("click", async (event) => {
    const button = around(event, "[data-copies]");
    const link = byId(button?.dataset.copies ?? "");
    if (!button || !link) return;
    getSelection()?.selectAllChildren(link);
    try {
      await navigator.clipboard.writeText(link.textContent);
    } catch {
      // Over plain HTTP there is no clipboard API. If this fails too, the link is at least selected.
      if (!document.execCommand("copy")) return;
    }
    button.textContent = button.dataset.done ?? "";
  });
}
