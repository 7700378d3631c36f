/** A side as a sentence names it: the reader, the reader's opponent, or for anyone else by name. */
export type Who = "you" | "they" | { readonly name: string };
