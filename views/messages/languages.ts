import { de } from "./de/index.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { fr } from "./fr/index.ts";
import type { Messages } from "./messages.ts";
import { pt } from "./pt-BR/index.ts";
import { zh } from "./zh-Hans/index.ts";

/** Every language, in the order of the language switch. The first is the default. */
export const LANGUAGES: readonly [Messages, ...Messages[]] = [en, es, pt, fr, de, zh];
