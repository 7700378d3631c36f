import { worded } from "../announce.ts";
import { all, byId, on } from "../dom.ts";
import { say } from "../notice.ts";
import { hear } from "../signals.ts";
import { keepSettings, settings } from "../storage.ts";

/** Notifies a player whose tab is hidden. Permission is requested only when they tick the box. */
export function enhanceNotifications(): void {
  const box = byId<HTMLInputElement>("notify");
  if (!box) return;
  // An iPhone has notifications only in the installed app, and no browser allows them over plain HTTP.
  if (!window.Notification || !isSecureContext) {
    box.parentElement?.remove();
    return;
  }
  let shown: Promise<Notification | undefined> | undefined;
  const isAllowed = (): boolean => Notification.permission === "granted";
  box.checked = isAllowed() && settings().notify === true;

  box.onchange = async (): Promise<void> => {
    const wanted = box.checked;
    if (wanted) await Notification.requestPermission();
    box.checked = wanted && isAllowed();
    keepSettings({ notify: box.checked });
    say(wanted && Notification.permission === "denied" ? worded("notifyBlocked") : "", "notify-error");
  };

  const withdraw = (): void => void shown?.then((notification) => notification?.close());
  on("visibilitychange", withdraw);
  hear("news", ({ moment }) => {
    if (!box.checked || !document.hidden || (moment !== "found" && moment !== "turn")) return;
    withdraw();
    const [headline = "", detail] = all("#words > *").map((part) => part.textContent);
    shown = show(moment === "found" ? worded("matchFound") : headline, detail).catch(() => undefined);
  });
}

async function show(title: string, body?: string): Promise<Notification | undefined> {
  const options = { body, icon: all<HTMLLinkElement>("[rel=apple-touch-icon]")[0]?.href, data: location.href };
  try {
    const notification = new Notification(title, options);
    notification.onclick = (): void => focus();
    return notification;
  } catch {
    // A phone shows notifications only through a service worker.
    const worker = await navigator.serviceWorker.ready;
    await worker.showNotification(title, options);
    return (await worker.getNotifications()).at(-1);
  }
}
