import { around, byId, on } from "../dom.ts";

export function enhanceInvitation(): void {
  on("click", async (event) => {
    const button = around(event, "#share");
    const link = byId("invitation");
    if (!button || !link) return;
    // A spectator's link arrives with no origin, which the browser supplies.
    if (link instanceof HTMLAnchorElement && link.text.startsWith("/")) link.text = link.href;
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
