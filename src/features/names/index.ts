export type { NameRefusal } from "./chosen-name.ts";
export { lookAlikeKey } from "./look-alikes.ts";
export { createNames, type Names } from "./names.ts";
export { type ScreeningStep, screenNames } from "./screening.ts";
