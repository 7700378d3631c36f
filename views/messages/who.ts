/** How a sentence refers to a side: as the reader, as the reader's opponent, or by name for a spectator. */
export type Who = "you" | "they" | { readonly name: string };
