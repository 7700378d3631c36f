import { type Formats, formatsFor, withSign } from "../format.ts";

// Brazil's plural rule makes zero singular, but people write “0 moedas”, so Portugal's rule is used.
export const { plural, list, percent }: Formats = formatsFor("pt-BR", "pt-PT");

export const signed = (amount: number): string => withSign(amount, "pt-BR");
