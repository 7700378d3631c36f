import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";
import { day } from "./time-formats.ts";

const coins = (count: number): string => plural(count, { one: "# Münze", other: "# Münzen" });
const missing = (count: number): string => plural(count, { one: "# Münze fehlt", other: "# Münzen fehlen" });

export const shop: Messages["shop"] = {
  refusals: {
    "checked-in": () => "Den heutigen Bonus hast du schon. Komm morgen wieder.",
    "already-owned": () => "Das gehört dir schon.",
    "too-dear": (refusal) => `Noch nicht: ${missing(refusal.missing)}.`,
    "not-owned": () => "Kauf es erst, dann kannst du es nutzen.",
    "not-for-sale": () => "Das gibt es nur mit einer Medaille, nicht zu kaufen.",
  },
  kinds: {
    fleet: { title: "Flotten", detail: "Andere sehen deine Schiffe, wenn sie sinken." },
    sea: { title: "Meere", detail: "Das Wasser auf deinem Bildschirm." },
    effect: { title: "Schusseffekte", detail: "Alle sehen deine Schüsse einschlagen." },
    flag: { title: "Flaggen", detail: "Sie erscheinen als dein Bild." },
    title: { title: "Titel", detail: "Sie stehen unter deinem Namen." },
  },
  coins,
  missing,
  title: "Laden",
  lead: "Münzen gibt es als Tagesbonus, und du kaufst damit nur Designs. Keine Partie kostet oder bringt welche.",
  checkInTitle: "Tagesbonus",
  checkIn: "Abholen",
  checkInWaits: "ein Tagesbonus wartet",
  today: (reward) => `Heute warten ${coins(reward)} auf dich.`,
  tomorrow: (streak, reward) =>
    `${plural(streak, { one: "Abgeholt", other: "# Tage in Folge" })}. Morgen gibt es ${coins(reward)}.`,
  dayNumber: (number) => `Tag ${number}`,
  dayDone: "abgeholt",
  previewHint: "Probier etwas aus und feuere auf dieses Meer.",
  trying: (name) => `Zur Probe: ${name}. Feuer frei!`,
  previewName: "Du",
  try: "Testen",
  tryOn: (name) => `${name} testen`,
  buy: "Kaufen",
  equip: "Nutzen",
  unequip: "Ablegen",
  owned: "Deins",
  equipped: "Aktiv",
  atRisk: "Wenn du die Daten dieses Browsers löschst, sind deine Münzen und Designs weg.",
  keepSafe: "E-Mail-Adresse verknüpfen",
  history: "Münzverlauf",
  noHistory: "Noch leer. Er beginnt mit deinem ersten Tagesbonus.",
  older: "Ältere Einträge",
  backToShop: "Zurück zum Laden",
  columns: ["Datum", "Was", "Münzen", "Stand"],
  checkedIn: (streak) => `Bonus, Tag ${streak}`,
  day,
  signed,
  affordable: "Das kannst du dir leisten",
  savingFor: "Fast deins",
};
