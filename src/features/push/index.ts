export { type Push, startPush } from "./push.ts";
export type { PushMessage } from "./sending.ts";
export { pushes } from "./tables.ts";
