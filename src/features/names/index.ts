export { createNames, type Names } from "./names.ts";
export { type ScreeningStep, screenNames } from "./screening.ts";
