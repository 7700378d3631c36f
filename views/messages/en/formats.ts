import { type Formats, formatsFor, withSign } from "../format.ts";

export const { plural, list, percent }: Formats = formatsFor("en-GB");

export const signed = (amount: number): string => withSign(amount, "en-GB");
