/** Registers the service worker once the page is idle. Over plain HTTP there is none, and the game does without. */
export function installWhenIdle(): void {
  const language = document.documentElement.lang;
  const register = (): void => void navigator.serviceWorker?.register(`/sw.js?language=${language}`).catch(() => {});
  // Safari has no idle callback.
  addEventListener("load", () =>
    "requestIdleCallback" in window ? requestIdleCallback(register, { timeout: 2000 }) : register(),
  );
}
