import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { players } from "../accounts/index.ts";
import type { Wallet, WalletRefusal } from "../wallet/index.ts";
import type { Cosmetic } from "./catalogue.ts";

export type ShopRefusal = WalletRefusal | { readonly reason: "not-owned" };

/** Owning a cosmetic is having paid for it, so the ledger is the only record of that. */
export interface Shop {
  /** A visitor with no account has no coins. */
  buy(playerId: string | undefined, cosmetic: Cosmetic): Promise<ShopRefusal | undefined>;
  equip(playerId: string | undefined, cosmetic: Cosmetic): Promise<ShopRefusal | undefined>;
  unequip(playerId: string | undefined, cosmetic: Cosmetic): Promise<undefined>;
}

export function createShop(db: Db, wallet: Wallet): Shop {
  return {
    async buy(playerId, { id, price }) {
      if (playerId === undefined) return { reason: "too-dear", missing: price };
      const paid = await wallet.pay(playerId, id, price);
      return paid.ok ? undefined : paid.refusal;
    },
    async equip(playerId, { id, kind }) {
      if (playerId === undefined || !(await wallet.bought(playerId)).includes(id)) return { reason: "not-owned" };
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
