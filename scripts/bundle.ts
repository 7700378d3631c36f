import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, type OutputFile } from "esbuild";
import { minify } from "terser";
import { browserEntries, type Entry } from "./entries.ts";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SOURCE_FOLDERS = ["src", "views", "public", "migrations"];

const DIST = join(ROOT, "dist");
const STAMP = "sources.sha256";

type Files = Map<string, Uint8Array | string>;

/** Builds the server and the browser's assets into `dist/`, unless that was built from these very sources. */
export async function buildIfChanged(): Promise<void> {
  const digest = await digestOfSources();
  if (digest === (await readFile(join(DIST, STAMP), "utf8").catch(() => undefined))) return;
  const files = new Map([...(await browserFiles(digest.slice(0, 12))), ...(await serverFiles())]);
  await publish(files.set(STAMP, digest));
}

export async function digestOfSources(): Promise<string> {
  const paths = ["package-lock.json", "scripts/bundle.ts", "scripts/entries.ts"].map((path) => join(ROOT, path));
  for (const folder of SOURCE_FOLDERS) {
    const entries = await readdir(join(ROOT, folder), { recursive: true, withFileTypes: true });
    paths.push(...entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name)));
  }
  const hash = createHash("sha256");
  for (const path of paths.sort()) hash.update(relative(ROOT, path)).update(await readFile(path));
  return hash.digest("hex");
}

async function serverFiles(): Promise<Files> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      main: "src/cli/launcher.ts",
      program: "src/cli/main.ts",
      "compute-worker": "src/cli/workers/compute.ts",
      "watchdog-worker": "src/cli/workers/watchdog.ts",
    },
    outdir: DIST,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    packages: "external",
    write: false,
  });
  return new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
}

/** The compiler's settings for the browser, whose JSX runs on a runtime of our own. */
export const BROWSER_JSX = {
  compilerOptions: { jsx: "react-jsx", jsxImportSource: join(ROOT, "src/browser/offline"), verbatimModuleSyntax: true },
} as const;

async function bundleForBrowser(entryPoints: Entry[]): Promise<OutputFile[]> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir: DIST,
    entryNames: "[name].[hash]",
    assetNames: "[name].[hash]",
    loader: { ".woff2": "file", ".art.svg": "dataurl", ".svg": "copy", ".png": "copy" },
    bundle: true,
    minify: true,
    charset: "utf8",
    tsconfigRaw: BROWSER_JSX,
    format: "esm",
    target: ["chrome111", "firefox121", "safari16.4"],
    write: false,
  });
  return outputFiles;
}

async function browserFiles(release: string): Promise<Files> {
  const outputFiles = await bundleForBrowser(await browserEntries(ROOT));
  const files: Files = new Map();
  const urls: Record<string, string> = {};
  const cosmeticUrls: Record<string, string> = {};
  const serviceWorker = outputFiles.find(({ path }) => basename(path).startsWith("service-worker."));
  for (const file of outputFiles.filter((other) => other !== serviceWorker)) {
    const name = basename(file.path);
    const contents = await minified(file);
    const cosmetic = /^cosmetic-([\w-]+)/.exec(name)?.[1];
    const unhashed = name.replace(/\.\w+(\.\w+)$/, "$1");
    if (unhashed in urls) throw new Error(`Two assets are named ${unhashed}`);
    if (cosmetic) cosmeticUrls[cosmetic] = `/assets/${name}`;
    else urls[unhashed] = `/assets/${name}`;
    files.set(`assets/${name}`, contents);
    if (!/\.(js|css|svg)$/.test(name)) continue;
    files.set(`assets/${name}.gz`, gzipSync(contents, { level: 9 }));
    files.set(`assets/${name}.br`, brotliCompressSync(contents));
  }
  return files.set(
    "assets/manifest.json",
    JSON.stringify({ urls, cosmeticUrls, release, serviceWorker: serviceWorker && (await minified(serviceWorker)) }),
  );
}

// A second minifier takes about 3% more off the scripts, which are close to their size budget.
async function minified({ path, text, contents }: OutputFile): Promise<Uint8Array | string> {
  if (!path.endsWith(".js")) return contents;
  const { code } = await minify(text, { module: true, ecma: 2020, compress: { passes: 3, hoist_funs: true } });
  return code ?? text;
}

// Two servers may start together, so each file is written atomically, and only files of older builds are removed.
async function publish(files: Files): Promise<void> {
  for (const [name, contents] of files) {
    const path = join(DIST, name);
    const draft = join(DIST, `${randomUUID()}.tmp`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, contents);
    await rename(draft, path);
  }
  for (const name of await readdir(join(DIST, "assets"))) {
    if (!files.has(`assets/${name}`)) await rm(join(DIST, "assets", name), { force: true });
  }
}
