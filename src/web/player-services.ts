import type { AccountData } from "../features/account-data/index.ts";
import type { Accounts, Codes } from "../features/accounts/index.ts";
import type { Shop } from "../features/shop/index.ts";
import type { Wallet } from "../features/wallet/index.ts";
import type { Mailer } from "../platform/mail/mailer.ts";
import type { Services } from "./services.ts";

/** What the account and shop routes are handed besides. It is a type apart so that no match route has the wallet. */
export interface PlayerServices extends Services {
  readonly accounts: Accounts;
  readonly codes: Codes;
  readonly mailer: Mailer;
  readonly wallet: Wallet;
  readonly shop: Shop;
  readonly accountData: AccountData;
}
