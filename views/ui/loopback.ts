/** Whether the origin can be reached from this machine alone. */
export function isLoopback(origin: string): boolean {
  return /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/.test(origin);
}

/** Whether browsers give this origin a service worker, notifications and the clipboard. */
export function isSecure(origin: string): boolean {
  return origin.startsWith("https:") || isLoopback(origin);
}
