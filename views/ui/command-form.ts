/** The `hx-sync` value that sends commands one at a time, in order. The queue is kept on the element with this id. */
export function inOrder(root: "match" | "shop"): string {
  return `#${root}:queue all`;
}

/**
 * The attributes of a form that htmx posts through the queue. The form names the queue itself, since an update may
 * remove it from the page while it waits. htmx would then find nothing to inherit, and every later command would stay
 * queued.
 */
export function commandForm(url: string, root: "match" | "shop" = "match"): Readonly<Record<string, string>> {
  return { method: "post", action: url, "hx-post": url, "hx-sync": inOrder(root) };
}
