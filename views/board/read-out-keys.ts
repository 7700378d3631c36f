/** What each key reads out. They are the same in every language, and R is taken: it turns a ship. */
export const READ_OUT_KEYS = { l: "row", c: "column", s: "ships", h: "hits", t: "time" } as const;

export type Topic = (typeof READ_OUT_KEYS)[keyof typeof READ_OUT_KEYS];
