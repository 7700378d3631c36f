import { type Formats, formatsFor } from "../format.ts";

// Brazil's plural rule makes zero singular, but people write “0 moedas”, so Portugal's rule is used.
export const { plural, list, percent, signed, day, duration }: Formats = formatsFor("pt-BR", "pt-PT");
