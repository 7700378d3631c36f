import { around, on } from "../dom.ts";
import { keepSettings, settings } from "../storage.ts";

/** Switches light and dark with no reload, and remembers it on the device. */
export function enhanceTheme(onChange?: (theme: string) => void): void {
  const { dataset } = document.documentElement;
  const show = (theme: unknown): void => {
    if ((theme !== "light" && theme !== "dark") || theme === dataset.theme) return;
    dataset.theme = theme;
    onChange?.(theme);
  };
  show(settings().theme);

  on("click", (event) => {
    const button = around<HTMLButtonElement>(event, "#theme button");
    if (!button) return;
    event.preventDefault();
    show(button.value);
    keepSettings({ theme: button.value });
    // The pressed button has just been hidden, so the focus moves to the other theme's button.
    button.form?.querySelector<HTMLElement>(`button:not([value=${button.value}])`)?.focus();
  });
}
