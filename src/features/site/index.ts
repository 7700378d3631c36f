export { Draining, refuseWhileDraining } from "./draining.ts";
export { type Site, type SiteOptions, startSite } from "./site.ts";
