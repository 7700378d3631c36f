const RETRY_MS = 3000;

/** Replaces the "no connection" page with the requested page as soon as the server answers. */
async function reloadWhenReachable(): Promise<void> {
  const wanted = location.pathname === "/no-connection" ? "/" : location.pathname + location.search;
  const response = await fetch(wanted, { method: "HEAD" }).catch(() => undefined);
  if (response && response.status < 500) location.replace(wanted);
  else setTimeout(reloadWhenReachable, RETRY_MS);
}

setTimeout(reloadWhenReachable, RETRY_MS);

export {};
