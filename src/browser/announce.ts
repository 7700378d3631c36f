import { all, byId } from "./dom.ts";

/** An announcement is removed after this long, so that someone reading through the page does not meet it again. */
const KEPT_MS = 10_000;

/** Has a screen reader say each sentence once. Each gets a new paragraph, so it ends in a pause and can be repeated. */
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

/** Reads a translated text from the data attributes of `Aids`, and fills in its blanks. */
export function worded(name: string, ...blanks: unknown[]): string {
  return byId("aids")?.dataset[name]?.replace(/\$(\d)/g, (_, index) => String(blanks[index])) ?? "";
}
