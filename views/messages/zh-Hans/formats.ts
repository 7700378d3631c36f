import { type Formats, formatsFor } from "../format.ts";

export const { plural, list, percent, signed, day, duration }: Formats = formatsFor("zh-Hans");
