import { all, byId } from "./dom.ts";

/** By then it has been spoken, and someone reading through the page should not meet it again. */
const KEPT_MS = 10_000;

/** Has a screen reader say these, once. Each is a new paragraph, so it ends in a pause and can be said again. */
export function announce(...sentences: (string | undefined)[]): void {
  const region = all(":modal > [aria-live]")[0] ?? byId("announcer");
  for (const sentence of sentences) {
    if (!sentence) continue;
    const line = document.createElement("p");
    line.append(sentence);
    region?.append(line);
    setTimeout(() => line.remove(), KEPT_MS);
  }
}

/** One of the catalogue's texts that `Aids` hands over, with its blanks filled. */
export function worded(name: string, ...blanks: unknown[]): string {
  return byId("aids")?.dataset[name]?.replace(/\$(\d)/g, (_, index) => String(blanks[index])) ?? "";
}
