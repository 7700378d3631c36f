import { type TimeFormats, timeFormatsFor } from "../time-format.ts";

export const { day, duration }: TimeFormats = timeFormatsFor("es");
