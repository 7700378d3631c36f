// The build finds the assets by itself. `test/web/assets/names.test.ts` fails for a name that it did not build.

/** A script is named after its file in `src/browser/entries`. */
export type Script = `${string}.js`;
/** A stylesheet is named after a file in `public/styles` that no other stylesheet imports. */
export type Styles = `${string}.css`;
export type AssetName = Script | Styles | "display.woff2" | "icon.svg" | "icon-192.png" | "icon-512.png";
