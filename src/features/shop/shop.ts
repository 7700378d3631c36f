import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { players } from "../accounts/index.ts";
import type { Medals } from "../medals/index.ts";
import type { Wallet, WalletRefusal } from "../wallet/index.ts";
import { CATALOGUE, type Cosmetic } from "./catalogue.ts";

export type ShopRefusal = WalletRefusal | { readonly reason: "not-owned" | "not-for-sale" };

/** Owning a cosmetic is having paid for it or holding its medal. There is no other record of it. */
export interface Shop {
  owned(playerId: string | undefined): Promise<string[]>;
  /** A visitor with no account has no coins. */
  buy(playerId: string | undefined, cosmetic: Cosmetic): Promise<ShopRefusal | undefined>;
  equip(playerId: string | undefined, cosmetic: Cosmetic): Promise<ShopRefusal | undefined>;
  unequip(playerId: string | undefined, cosmetic: Cosmetic): Promise<undefined>;
}

export function createShop(db: Db, wallet: Wallet, medals: Medals): Shop {
  async function owned(playerId: string | undefined): Promise<string[]> {
    if (playerId === undefined) return [];
    const held = await medals.of(playerId);
    const prizes = CATALOGUE.filter((cosmetic) => "medal" in cosmetic && held.includes(cosmetic.medal));
    return [...(await wallet.bought(playerId)), ...prizes.map(({ id }) => id)];
  }

  return {
    owned,
    async buy(playerId, cosmetic) {
      if ("medal" in cosmetic) return { reason: "not-for-sale" };
      const { id, price } = cosmetic;
      if (playerId === undefined) return { reason: "too-dear", missing: price };
      const paid = await wallet.pay(playerId, id, price);
      return paid.ok ? undefined : paid.refusal;
    },
    async equip(playerId, cosmetic) {
      const { id, kind } = cosmetic;
      if (playerId === undefined || !(await owned(playerId)).includes(id))
        return { reason: "medal" in cosmetic ? "not-for-sale" : "not-owned" };
      await db
        .update(players)
        .set({ equippedIds: sql`${players.equippedIds} || jsonb_build_object(${kind}::text, ${id}::text)` })
        .where(eq(players.id, playerId));
      return undefined;
    },
    async unequip(playerId, { id, kind }) {
      if (playerId === undefined) return;
      await db
        .update(players)
        .set({ equippedIds: sql`${players.equippedIds} - ${kind}::text` })
        .where(and(eq(players.id, playerId), sql`${players.equippedIds} ->> ${kind}::text = ${id}`));
    },
  };
}
