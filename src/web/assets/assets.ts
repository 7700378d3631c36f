import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { AssetName } from "../../../views/layout/asset-names.ts";
import type { CosmeticUrls } from "../../../views/shop/cosmetic-urls.ts";
import { StartupError } from "../../platform/errors.ts";

interface Asset {
  readonly type: string;
  readonly plain: Uint8Array<ArrayBuffer>;
  readonly gzip: Uint8Array<ArrayBuffer> | undefined;
  readonly br: Uint8Array<ArrayBuffer> | undefined;
}

export interface Assets {
  /** The hashed address of each asset that pages name. */
  readonly urls: Readonly<Record<AssetName, string>>;
  readonly cosmeticUrls: CosmeticUrls;
  /** By hashed file name. */
  readonly files: ReadonlyMap<string, Asset>;
  /** Changes with any change to the sources. */
  readonly release: string;
  /** The service worker's source. Its URL must not change, so it is not among the hashed files. */
  readonly serviceWorker: string;
}

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/**
 * Reads the built assets into memory. They are small, and a later build then cannot change a running server's files.
 */
export async function loadAssets(folder: string): Promise<Assets> {
  const names = await readdir(folder).catch(() => {
    throw new StartupError("Flotilla has not been built. Run npm run build, or start it with npm start.");
  });
  const read = async (name: string): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await readFile(join(folder, name)));
  const readIfBuilt = async (name: string): Promise<Asset["gzip"]> => (names.includes(name) ? read(name) : undefined);

  const files = new Map<string, Asset>();
  for (const name of names) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    files.set(name, {
      type,
      plain: await read(name),
      gzip: await readIfBuilt(`${name}.gz`),
      br: await readIfBuilt(`${name}.br`),
    });
  }
  const { urls, cosmeticUrls, release, serviceWorker } = JSON.parse(
    await readFile(join(folder, "manifest.json"), "utf8"),
  );
  return { urls, cosmeticUrls, release, serviceWorker, files };
}
