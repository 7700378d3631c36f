import { readdir, readFile } from "node:fs/promises";
import { dirname, join, parse } from "node:path";

/** A source file, and the name that its asset gets before the hash and the extension. */
export interface Entry {
  readonly in: string;
  readonly out: string;
}

/** Lists everything that is built for the browser. The folders are scanned, so a new page needs no line here. */
export async function browserEntries(root: string): Promise<Entry[]> {
  const scripts = await filesIn(join(root, "src/browser/entries"));
  const icons = (await filesIn(join(root, "public"))).filter((path) => parse(path).name.startsWith("icon"));
  const cosmetics = await filesIn(join(root, "public/cosmetics"));
  return [
    ...[...scripts, ...(await stylesheets(root)), ...icons].map((path) => ({ in: path, out: parse(path).name })),
    ...cosmetics.map((path) => ({ in: path, out: `cosmetic-${parse(path).name}` })),
    ...(await wordFiles(root)),
  ];
}

/** Leaves out hidden files, such as those of editors. */
async function filesIn(folder: string, recursive = false): Promise<string[]> {
  const entries = await readdir(folder, { recursive, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => join(entry.parentPath, entry.name));
}

/** A stylesheet is an asset of its own unless another one imports it. */
async function stylesheets(root: string): Promise<string[]> {
  const paths = (await filesIn(join(root, "public/styles"), true)).filter((path) => path.endsWith(".css"));
  const imported = new Set<string>();
  for (const path of paths) {
    for (const [, target = ""] of (await readFile(path, "utf8")).matchAll(/^@import "([^"]+)"/gm)) {
      imported.add(join(dirname(path), target));
    }
  }
  return paths.filter((path) => !imported.has(path));
}

/** Offline play's texts are files of their own, two for each language, so that a browser loads only its reader's. */
async function wordFiles(root: string): Promise<Entry[]> {
  const folder = join(root, "views/messages");
  const languages = (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  return languages.flatMap(({ name }) => [
    { in: join(folder, name, "on-device.ts"), out: `words-${name}` },
    { in: join(folder, name, "offline-analysis.ts"), out: `analysis-words-${name}` },
  ]);
}
