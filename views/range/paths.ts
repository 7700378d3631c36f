/** The table, or with a key one bot's page. Each rule has its own. */
export function rangePath(key?: string, noTouch = false): string {
  return `/range${noTouch ? "/no-touch" : ""}${key ? `/${key}` : ""}`;
}
