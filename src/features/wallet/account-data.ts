import { timeText } from "../../platform/time.ts";
import type { DataRegistry } from "../accounts/index.ts";
import { ledger } from "./tables.ts";
import type { Wallet } from "./wallet.ts";

/** `owned` lists the cosmetics that a player has bought or earned. */
export function registerWalletData(
  accountData: DataRegistry,
  wallet: Wallet,
  owned: (playerId: string) => Promise<string[]>,
): void {
  accountData.register("wallet", {
    tables: [ledger],
    export: async (_db, account) => ({
      coins: (await wallet.balance(account)).coins,
      cosmetics: { owned: await owned(account.id), equipped: account.equippedIds },
      ledger: ledgerOf(wallet, account.id),
    }),
    tally: async (_db, account) => ({
      coins: (await wallet.balance(account)).coins,
      cosmetics: (await owned(account.id)).length,
    }),
  });
}

async function* ledgerOf(wallet: Wallet, playerId: string): AsyncIterable<object> {
  for await (const entry of wallet.entries(playerId)) yield { ...entry, at: timeText(entry.at) };
}
