export type CosmeticKind = "fleet" | "sea" | "effect" | "flag" | "title";

/** The id of the cosmetic equipped, for each kind that has one. It is kept here so that matches need no shop. */
export type EquippedIds = Readonly<Partial<Record<CosmeticKind, string>>>;

/** What other players may see of a player, and their id. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly equippedIds: EquippedIds;
  /** Whether it is a programmer's bot. */
  readonly isBot?: boolean;
}

/** A player with the private fields that only they may see. */
export interface Account extends Player {
  /** The name that they chose. It differs from `name` while the name filter refuses it. */
  readonly ownName: string;
  readonly ownerId: string | null;
  readonly suspendedUntil: number | null;
  readonly sanctioned: boolean;
  readonly email: string | null;
  /** The last time zone that their browser sent. */
  readonly zone: string | null;
}
