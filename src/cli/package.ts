import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The program runs from `dist/`, one level below the package. */
export function inPackage(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function version(): string {
  return JSON.parse(readFileSync(inPackage("package.json"), "utf8")).version;
}
