import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

const cells = (count: number): string => plural(count, { one: "# case de navire", other: "# cases de navire" });
const turns = (count: number): string => plural(count, { one: "# tour", other: "# tours" });

export const weapons: Messages["weapons"] = {
  label: "Arme",
  names: { shot: "Tir", sonar: "Sonar", torpedo: "Torpille", barrage: "Barrage" },
  details: {
    shot: "Un tir raté donne une charge.",
    sonar: "Compte les cases de navire intactes dans un 3×3. Ton tour continue.",
    torpedo: "Suit une ligne ou une colonne jusqu’à toucher un navire.",
    barrage: "Tire sur une case et ses quatre voisines.",
  },
  along: { row: "Sur la ligne", column: "Sur la colonne" },
  secondSide: "Qui tire en second reçoit une charge.",
  confirm: "Appuie encore pour confirmer.",
  charges: (count) => plural(count, { one: "# charge", other: "# charges" }),
  reading: (cell, count) => `Sonar en ${cell} : ${cells(count)}.`,
  theirReading: (name, cell, count) => `${name} a repéré ${cells(count)} au sonar en ${cell}.`,
  used: (name, detail) => `${name} : ${detail}`,
  launched: (name, detail) => `${name} ! ${detail}`,
  foundNothing: "Aucun navire sur sa route.",
  opponent: "L’adversaire",
  loggedSonar: (name, count) => `${name} : ${count} au sonar`,
  youSankAll: (count) => `Tu as coulé toute sa flotte en ${turns(count)}.`,
  theySankYourFleet: (name, count) => `${name} a coulé ta flotte en ${turns(count)}.`,
  theySankAll: (name, count) => `${name} a coulé toute la flotte en ${turns(count)}.`,
};
