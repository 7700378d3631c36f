import { en } from "./en/index.ts";
import type { Messages } from "./messages.ts";

/** Every language, in the order of the switch. The first is for a reader who asks for none of them. */
export const LANGUAGES: readonly [Messages, ...Messages[]] = [en];
