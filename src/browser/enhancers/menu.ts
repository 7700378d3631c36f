import { all, around, byId, on } from "../dom.ts";

/** Closes the menu on Escape, on a press outside it, and on a press that leads somewhere on this page. */
export function enhanceMenu(): void {
  const menu = byId<HTMLDetailsElement>("menu");
  const close = (): void => {
    // The focus goes to the menu's button, so that a dialog which opens now has somewhere to return it.
    if (menu?.contains(document.activeElement)) all("summary", menu)[0]?.focus();
    menu?.removeAttribute("open");
  };
  on("keydown", ({ key }) => key === "Escape" && menu?.open && close());
  on("click", (event) => {
    for (const item of all("[data-needs]")) item.hidden = all(item.dataset.needs ?? "").length === 0;
    const field = around<HTMLAnchorElement>(event, "#menu [href^='#']");
    if (menu?.open && (field || around(event, "[data-opens]") || !around(event, "#menu"))) close();
    if (!field) return;
    // Following the link would add a step to the history.
    event.preventDefault();
    all(field.hash)[0]?.focus();
  });
}
