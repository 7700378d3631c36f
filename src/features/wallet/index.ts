export { createWallet, type Entry, type Purse, type Wallet, type WalletRefusal } from "./wallet.ts";
