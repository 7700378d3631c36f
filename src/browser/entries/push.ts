import { byId } from "../dom.ts";

// Turns notifications on, where the browser can. Nothing is asked of the player until they press the button.

class Unreachable extends Error {}
class Forbidden extends Error {}

async function post(path: string, fields: Record<string, string> = {}): Promise<string> {
  const response = await fetch(path, { method: "POST", body: new URLSearchParams(fields) }).catch(() => undefined);
  if (!response || response.status >= 500) throw new Unreachable();
  if (response.status === 403) throw new Forbidden();
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.text();
}

async function subscribe(): Promise<void> {
  // Safari allows the question only before anything else has been awaited.
  if ((await Notification.requestPermission()) !== "granted") throw new Error("Notifications are not allowed");
  const applicationServerKey = await post("/push/key");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier subscription may be for other keys, if the server's database has been replaced.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await post("/push/subscribe", { endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  location.reload();
}

function offerToSubscribe(): void {
  const [offer, note] = [byId("push-on"), byId("push-note")];
  const button = offer?.querySelector("button");
  if (!offer || !note || !button) return;
  offer.hidden = false;
  note.textContent = "";
  button.onclick = async (): Promise<void> => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await subscribe().catch((error: unknown) => {
      // The player was signed out or suspended, and a fresh page says which.
      if (error instanceof Forbidden) return location.reload();
      note.textContent = (error instanceof Unreachable ? document.body.dataset.unsent : note.dataset.failed) ?? "";
    });
    button.ariaBusy = null;
  };
}

/** The server is not told when a player withdraws the permission, and would go on saying that they are on. */
async function turnOffIfWithdrawn(): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  if (await pushManager.getSubscription()) return;
  await post("/push/unsubscribe");
  location.reload();
}

if ("PushManager" in window && "serviceWorker" in navigator) {
  if (byId("push-off")) turnOffIfWithdrawn().catch(() => {});
  else offerToSubscribe();
}
