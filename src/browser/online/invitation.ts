import { around, byId, on } from "../dom.ts";

export function enhanceInvitation(): void {
  on("click", async (event) => {
    const button = around(event, "[data-copies]");
    const link = button && byId(button.dataset.copies ?? "");
    if (!link) return;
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
