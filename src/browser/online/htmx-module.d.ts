// The package has types for its main file only, and only this build of it sets the global that extensions need.
declare module "htmx.org/dist/htmx.esm.js" {
  export * from "htmx.org";
  export { default } from "htmx.org";
}

declare module "htmx.org/dist/ext/hx-sse.js";
