// Keeps offline play and the guide on the device. It stores three anonymous pages and their assets, and nothing else.
// It also shows pushes.

/** The server prepends this constant to the script, so that each release is a new worker with its own cache. */
declare const RELEASE: string;

// TypeScript's own types for a service worker cannot share a program with the DOM's.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends LastingEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}
interface Push {
  readonly title: string;
  readonly body: string;
  readonly path: string;
  /** How many items the inbox has. */
  readonly count: number;
}

interface WorkerScope {
  readonly clients: {
    claim(): Promise<void>;
    openWindow(url: string): Promise<unknown>;
    matchAll(): Promise<{ url: string; focus(): Promise<unknown>; postMessage(message: "unsent"): void }[]>;
  };
  skipWaiting(): Promise<void>;
  readonly registration: ServiceWorkerRegistration;
  addEventListener(type: "push", listener: (event: LastingEvent & { data: { json(): Push } }) => void): void;
  addEventListener(type: "install" | "activate", listener: (event: LastingEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  addEventListener(
    type: "notificationclick",
    listener: (event: LastingEvent & { notification: Notification }) => void,
  ): void;
}

const worker = self as unknown as WorkerScope;
let language = new URLSearchParams(location.search).get("language") ?? "";
const CACHE = `flotilla-${RELEASE}-${language}`;
const SHELL = "/offline";
const GUIDE = "/guide";
const NO_CONNECTION = "/no-connection";
/** How long to wait for the home page on a connection that is up but carries nothing, such as a plane's Wi-Fi. */
const HOME_PATIENCE_MS = 8000;

// The list of assets is taken from the pages' markup, so pages and assets cannot come from different releases.
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const pages = new Map<string, Response>();
  const assets = new Set<string>();
  for (const path of [SHELL, GUIDE, NO_CONNECTION]) {
    const response = await fetch(path, { credentials: "omit", headers: { "Accept-Language": language } });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    for (const [asset] of (await response.clone().text()).matchAll(/\/assets\/[\w.-]+\.(js|css|woff2|svg)/g))
      assets.add(asset);
    pages.set(path, response);
  }
  await cache.addAll([...assets]);
  // The pages are stored last, so that they are never cached without their assets.
  for (const [path, response] of pages) await cache.put(path, response);
}

async function install(): Promise<void> {
  await fillCache();
  // A game in progress has loaded all that it needs, so a new release can take over at once.
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith("flotilla-") && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

function cached(path: string): Promise<Response | undefined> {
  // An asset may come from any cache, since its name holds its hash. Equipped cosmetics have a separate cache.
  return caches.match(path, { cacheName: path.startsWith("/assets/") ? undefined : CACHE, ignoreVary: true });
}

/** A browser can empty the cache and keep the worker. */
async function refill(): Promise<void> {
  if (!(await cached(SHELL))) await fillCache().catch(() => {});
}

/** Drops the pages kept in the old language, or the switch would lead straight back to one of them. */
async function switchLanguage(request: Request): Promise<Response> {
  const form = await request.clone().formData();
  const response = await fetch(request);
  if (response.type === "opaqueredirect") {
    language = String(form.get("language"));
    await caches.delete(CACHE);
  }
  return response;
}

async function sendForm(request: Request, isLanguage: boolean): Promise<Response> {
  const response = await (isLanguage ? switchLanguage : fetch)(request).catch(() => undefined);
  // After a 504 the form may have arrived, so the player must not be told that it did not.
  if (response && response.status !== 502) return response;
  // These hold nothing typed, so offline play is offered. At the form's own address, that page would keep requesting it.
  if (isLanguage || request.referrer === `${location.origin}/`) return Response.redirect(NO_CONNECTION, 303);
  for (const tab of await worker.clients.matchAll()) tab.postMessage("unsent");
  // With a 204 the browser stays on the page, which keeps what was typed.
  return new Response(null, { status: 204 });
}

async function onlinePage(request: Request, isHome: boolean): Promise<Response> {
  const patience = new Promise<undefined>((resolve) => isHome && setTimeout(resolve, HOME_PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => undefined), patience]);
  // A 502 or a 504 comes from a proxy whose server is down.
  if (response && response.status !== 502 && response.status !== 504) return response;
  const standIn = await cached(NO_CONNECTION);
  if (!standIn) return response ?? Response.error();
  return isHome ? Response.redirect(SHELL) : standIn;
}

async function showPage(address: string): Promise<unknown> {
  const tab = (await worker.clients.matchAll()).find(({ url }) => url.split("?")[0] === address.split("?")[0]);
  return tab ? tab.focus() : worker.clients.openWindow(address);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("push", (event) => {
  const { title, body, path, count } = event.data.json();
  navigator.setAppBadge?.(count).catch(() => {});
  // With a tag, newer news of a match replaces the older, and `renotify` keeps it from doing so in silence.
  const options = { body, tag: path, renotify: true, data: location.origin + path };
  event.waitUntil(worker.registration.showNotification(title, options));
});
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const navigates = request.mode === "navigate";
  const path = new URL(request.url).pathname.replace(/(.)\/$/, "$1");
  if (navigates) event.waitUntil(refill());
  if (request.method !== "GET") {
    if (navigates) event.respondWith(sendForm(request, path === "/language"));
  } else if (path === SHELL || path === GUIDE || path.startsWith("/assets/")) {
    event.respondWith(cached(path).then((kept) => kept ?? fetch(request)));
  } else if (navigates) {
    event.respondWith(onlinePage(request, path === "/"));
  }
});

export {};
