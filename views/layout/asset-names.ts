// The build finds the assets by itself. `test/web/assets/names.test.ts` fails for a name that it did not build.

/** A script is named after its file in `src/browser/entries`. */
export type Script = `${string}.js`;
/** A stylesheet is named after a file in `public/styles` that no other stylesheet imports. */
export type Styles = `${string}.css`;
export const FONTS = ["fraunces-latin-600-normal.woff2", "figtree-latin-wght-normal.woff2"] as const;
export type AssetName = Script | Styles | (typeof FONTS)[number] | "icon.svg" | "icon-192.png" | "icon-512.png";
