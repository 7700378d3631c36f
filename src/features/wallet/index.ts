export { registerWalletData } from "./account-data.ts";
export { type Balance, createWallet, type Entry, type Wallet, type WalletRefusal } from "./wallet.ts";
