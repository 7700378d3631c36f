import type { Messages } from "../messages.ts";
import { plural, signed } from "./formats.ts";
import { day } from "./time-formats.ts";

const coins = (count: number): string => plural(count, { one: "# pièce", other: "# pièces" });
const missing = (count: number): string => `Il te manque ${coins(count)}`;

export const shop: Messages["shop"] = {
  refusals: {
    "checked-in": () => "Tu as déjà répondu à l’appel aujourd’hui. Reviens demain.",
    "already-owned": () => "C’est déjà à toi.",
    "too-dear": (refusal) => `Pas encore. ${missing(refusal.missing)}.`,
    "not-owned": () => "Achète-le d’abord pour pouvoir l’équiper.",
    "not-for-sale": () => "Cela s’obtient avec une médaille, et ne s’achète pas.",
  },
  kinds: {
    fleet: { title: "Flottes", detail: "Les autres voient tes coques quand elles coulent." },
    sea: { title: "Mers", detail: "L’eau sur ton propre écran." },
    effect: { title: "Effets de tir", detail: "Tout le monde voit tomber tes tirs." },
    flag: { title: "Pavillons", detail: "Ils te servent de portrait." },
    title: { title: "Titres", detail: "Inscrits sous ton nom." },
  },
  coins,
  missing,
  title: "Boutique",
  lead: "Les pièces viennent de l’appel du jour et n’achètent que des ornements. Aucune partie n’en coûte ni n’en rapporte.",
  checkInTitle: "Appel du jour",
  checkIn: "Présent !",
  checkInWaits: "l’appel du jour t’attend",
  today: (reward) => `${coins(reward)} t’attendent aujourd’hui.`,
  tomorrow: (streak, reward) =>
    `${plural(streak, { one: "C’est noté", other: "# jours de suite" })}. Demain, ce sera ${coins(reward)}.`,
  dayNumber: (number) => `Jour ${number}`,
  dayDone: "fait",
  previewHint: "Essaie ce que tu veux, puis tire sur cette mer.",
  trying: (name) => `À l’essai : ${name}. Feu !`,
  previewName: "Toi",
  try: "Essayer",
  tryOn: (name) => `Essayer ${name}`,
  buy: "Acheter",
  equip: "Équiper",
  unequip: "Retirer",
  owned: "À toi",
  equipped: "Équipé",
  atRisk: "Effacer les données de ce navigateur te ferait perdre tes pièces et tes ornements.",
  keepSafe: "Lier une adresse e-mail",
  history: "Historique des pièces",
  noHistory: "Rien pour l’instant. Il commence à ton premier appel.",
  older: "Lignes plus anciennes",
  backToShop: "Retour à la boutique",
  columns: ["Date", "Objet", "Pièces", "Solde"],
  checkedIn: (streak) => `Appel, jour ${streak}`,
  day,
  signed,
  affordable: "À ta portée",
  savingFor: "Presque à toi",
};
