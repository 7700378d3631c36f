import { type TimeFormats, timeFormatsFor } from "../time-format.ts";

export const { day, duration, timeLeft }: TimeFormats = timeFormatsFor("pt-BR");
