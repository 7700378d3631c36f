/** Commands go one after another, in the order they were given. The queue is kept on the element with this id. */
export function inOrder(root: "match" | "shop"): string {
  return `#${root}:queue all`;
}

/**
 * A form that htmx posts in its turn. It names the queue itself, since an update may take it off the page while it
 * waits: htmx would then find nothing to inherit, and leave every command behind it waiting.
 */
export function commandForm(url: string, root: "match" | "shop" = "match"): Readonly<Record<string, string>> {
  return { method: "post", action: url, "hx-post": url, "hx-sync": inOrder(root) };
}
