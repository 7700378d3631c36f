import { type Formats, formatsFor } from "../format.ts";

export const { plural, list, percent, duration }: Formats = formatsFor("en-GB");
