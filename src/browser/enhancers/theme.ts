import { around, on } from "../dom.ts";

/** Switches light and dark with no reload. The cookie is the one that the form would have set. */
export function enhanceTheme(): void {
  on("click", (event) => {
    const button = around<HTMLButtonElement>(event, "#theme button");
    if (!button) return;
    event.preventDefault();
    document.documentElement.dataset.theme = button.value;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
    document.cookie = `theme=${button.value};path=/;max-age=31536000;samesite=lax`;
    // The pressed button has just been hidden, and its twin shown.
    button.form?.querySelector<HTMLElement>(`button:not([value=${button.value}])`)?.focus();
  });
}
