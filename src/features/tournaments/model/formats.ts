import { arena } from "./arena.ts";
import type { Format } from "./format.ts";
import { knockout } from "./knockout.ts";
import type { FormatId, Tournament } from "./tournament.ts";

const FORMATS: Readonly<Record<FormatId, Format>> = { arena, knockout };

export function formatOf({ format }: Tournament): Format {
  return FORMATS[format];
}
