import { createHash } from "node:crypto";

/** The number that a player's crest is drawn from. It is the first byte of the key in their profile's address. */
export function crestOf(playerId: string): number {
  return createHash("sha256").update(playerId).digest().readUInt8();
}

export function crestOfProfile(key: string): number {
  return Number.parseInt(key.slice(0, 2), 16);
}

/** The key in the address of a player's profile, as `profileKey` computes it in SQL. */
export function keyOf(playerId: string): string {
  return createHash("sha256").update(playerId).digest("hex").slice(0, 20);
}
