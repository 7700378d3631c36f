export type CosmeticKind = "fleet" | "sea" | "effect" | "flag" | "title";

/** The id of the cosmetic equipped, for each kind that has one. It is kept here so that matches need no shop. */
export type EquippedIds = Readonly<Partial<Record<CosmeticKind, string>>>;

/** A player as others meet them. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly equippedIds: EquippedIds;
}

/** A player as only they know themself. */
export interface Account extends Player {
  readonly email: string | null;
  /** The last time zone that their browser sent. */
  readonly zone: string | null;
}
