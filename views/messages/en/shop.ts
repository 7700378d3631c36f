import type { CosmeticKind } from "../../../src/features/accounts/index.ts";
import type { ShopRefusal } from "../../../src/features/shop/index.ts";
import type { Sentences } from "../sentences.ts";
import { plural, signed } from "./formats.ts";
import { day } from "./time-formats.ts";

const coins = (count: number): string => plural(count, { one: "# coin", other: "# coins" });
const missing = (count: number): string => plural(count, { one: "# more coin needed", other: "# more coins needed" });

const refusals: Sentences<ShopRefusal> = {
  "checked-in": () => "You have already checked in today. Come back tomorrow.",
  "already-owned": () => "You own that already.",
  "too-dear": (refusal) => `Not yet: ${missing(refusal.missing)}.`,
  "not-owned": () => "Buy that first, and then you can equip it.",
  "not-for-sale": () => "That comes with a medal, and cannot be bought.",
};

const kinds: Record<CosmeticKind, { title: string; detail: string }> = {
  fleet: { title: "Fleets", detail: "Others see your hulls as they sink." },
  sea: { title: "Seas", detail: "The water on your own screen." },
  effect: { title: "Shot effects", detail: "Everyone sees your shots land." },
  flag: { title: "Flags", detail: "Shown as your face." },
  title: { title: "Titles", detail: "Written under your name." },
};

export const shop = {
  refusals,
  kinds,
  coins,
  missing,
  title: "Shop",
  lead: "Coins come from checking in, and buy looks alone. No match costs or pays any.",
  checkInTitle: "Daily check-in",
  checkIn: "Check in",
  checkInWaits: "a check-in is waiting",
  today: (reward: number): string => `${coins(reward)} are waiting for you today.`,
  tomorrow: (streak: number, reward: number): string =>
    `${plural(streak, { one: "Checked in", other: "# days in a row" })}. Tomorrow brings ${coins(reward)}.`,
  dayNumber: (number: number): string => `Day ${number}`,
  dayDone: "done",
  previewHint: "Try anything, then fire at this sea.",
  trying: (name: string): string => `Trying ${name}. Fire away.`,
  previewName: "You",
  try: "Try",
  tryOn: (name: string): string => `Try ${name}`,
  buy: "Buy",
  equip: "Equip",
  unequip: "Unequip",
  owned: "Yours",
  equipped: "Equipped",
  atRisk: "Clearing this browser’s data would lose your coins and cosmetics.",
  keepSafe: "Link an email address",
  history: "Coin history",
  noHistory: "Nothing here yet. Your first check-in starts it.",
  older: "Older entries",
  backToShop: "Back to the shop",
  columns: ["Date", "What", "Coins", "Balance"],
  checkedIn: (streak: number): string => `Check-in, day ${streak}`,
  day,
  signed,
  affordable: "You can afford",
  savingFor: "Nearly yours",
};
