import { all, around, byId, on } from "../dom.ts";

/** Closes the menu on Escape, on a key or a press outside it, and on a press that leads somewhere on this page. */
export function enhanceMenu(): void {
  const menu = byId<HTMLDetailsElement>("menu");
  const close = (): void => {
    // The focus goes to the menu's button, so that a dialog which opens now has somewhere to return it.
    if (menu?.contains(document.activeElement)) all("summary", menu)[0]?.focus();
    menu?.removeAttribute("open");
  };
  // Once Tab has left the menu, it would cover whatever has the focus.
  on("keyup", (event) => (event.key === "Escape" || !around(event, "#menu")) && close());
  on("click", (event) => {
    for (const item of all("[data-needs]")) item.hidden = !all(item.dataset.needs ?? "")[0];
    const field = around<HTMLAnchorElement>(event, "#menu [href^='#']");
    if (field || around(event, "[data-opens]") || !around(event, "#menu")) close();
    if (!field) return;
    // Following the link would add a step to the history.
    event.preventDefault();
    all(field.hash)[0]?.focus();
  });
}
