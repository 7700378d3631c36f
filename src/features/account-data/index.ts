export { type Belongings, createBelongings, type Tally } from "./account-data.ts";
