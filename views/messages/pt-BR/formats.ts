import { type Formats, formatsFor } from "../format.ts";

// The rule for Brazil makes zero singular, but people write “0 moedas”, as the rule for Portugal does.
export const { plural, list, percent, signed, day, duration }: Formats = formatsFor("pt-BR", "pt-PT");
