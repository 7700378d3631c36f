import { type TimeFormats, timeFormatsFor } from "../time-format.ts";

export const { day, duration, timeLeft, timeToWait }: TimeFormats = timeFormatsFor("es");
