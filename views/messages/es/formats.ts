import { type Formats, formatsFor, withSign } from "../format.ts";

export const { plural, list, percent }: Formats = formatsFor("es");

export const signed = (amount: number): string => withSign(amount, "es");
