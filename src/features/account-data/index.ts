export { type AccountData, createAccountData, type Tally } from "./account-data.ts";
