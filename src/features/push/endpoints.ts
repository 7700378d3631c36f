const KNOWN_HOSTS = ["fcm.googleapis.com", "android.googleapis.com", "updates.push.services.mozilla.com"];
const KNOWN_DOMAINS = [".push.apple.com", ".notify.windows.com"];

/**
 * The server posts to whatever address a browser hands it, so only push services are allowed. `extraHosts` are the
 * operator's, each written as a URL's `host` is.
 */
export function isAllowedEndpoint(endpoint: string, extraHosts: readonly string[]): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== "https:" || url.username || url.password) return false;
  // A host has its port in it unless that is 443.
  return (
    [...KNOWN_HOSTS, ...extraHosts].includes(url.host) || KNOWN_DOMAINS.some((domain) => url.host.endsWith(domain))
  );
}
