import { byId } from "../dom.ts";

// Turns notifications on, where the browser can. Nothing is asked of the player until they press the button.

async function post(path: string, fields: Record<string, string> = {}): Promise<string> {
  const response = await fetch(path, { method: "POST", body: new URLSearchParams(fields) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.text();
}

async function subscribe(): Promise<void> {
  // Safari allows the question only before anything else has been awaited.
  if ((await Notification.requestPermission()) !== "granted") throw new Error("Notifications are not allowed");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier subscription may be for other keys, if the server's database has been replaced.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: await post("/push/key"),
  });
  await post("/push/subscribe", { endpoint: subscription.endpoint, ...subscription.toJSON().keys });
  location.reload();
}

const [offer, note] = [byId("push-on"), byId("push-note")];
const button = offer?.querySelector("button");
if (offer && note && button && "PushManager" in window && "serviceWorker" in navigator) {
  offer.hidden = false;
  note.textContent = "";
  button.onclick = async (): Promise<void> => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await subscribe().catch(() => {
      note.textContent = note.dataset.failed ?? "";
    });
    button.ariaBusy = null;
  };
}
