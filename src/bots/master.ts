import type { Bot } from "./bot.ts";
import { professional } from "./professional.ts";

export const master: Bot = professional;
