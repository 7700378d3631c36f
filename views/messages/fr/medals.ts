import type { Messages } from "../messages.ts";
import { plural } from "./formats.ts";

export const medals: Messages["medals"] = {
  all: {
    "first-win": { name: "Première victoire", how: "Coule une flotte entière." },
    "ten-wins": { name: "Pied marin", how: "Coule dix flottes." },
    "fifty-wins": { name: "Terreur des mers", how: "Coule cinquante flottes." },
    streak: { name: "Vent en poupe", how: "Gagne cinq parties de suite." },
    friendly: { name: "Camarades de bord", how: "Joue une partie avec un ami jusqu’au bout." },
    stranger: { name: "Grand large", how: "Gagne une partie rapide." },
    unscathed: { name: "Sains et saufs", how: "Gagne sans perdre un navire." },
    comeback: { name: "Le vent tourne", how: "Gagne après trois navires de retard." },
    "close-call": { name: "À une planche près", how: "Gagne quand il ne reste qu’une case à ta flotte." },
    "lucky-start": { name: "Bon départ", how: "Touche dès ton premier tir." },
    sharpshooter: { name: "Fine gâchette", how: "Gagne sur la grande mer en 30 tirs au plus, hors du voyage." },
    "on-a-roll": { name: "Feu roulant", how: "Touche sept fois de suite." },
    double: { name: "Coup double", how: "Coule deux navires en un coup." },
    torpedo: { name: "Droit au but", how: "Coule un navire avec une torpille." },
    "all-rounder": { name: "Touche-à-tout", how: "Gagne une partie dans chaque mode." },
    master: { name: "Maître dépassé", how: "Bats le bot Maître." },
    admiral: { name: "Insaisissable", how: "Bats le bot Amirale." },
    "first-sea": { name: "Adieu, hauts-fonds", how: "Remporte les quatre premières îles du voyage." },
    voyage: { name: "Terre en vue", how: "Remporte les douze îles." },
    "all-stars": { name: "Nuit étoilée", how: "Obtiens les 36 étoiles." },
  },
  title: "Médailles",
  lead: "Toute partie en ligne jouée jusqu’au bout peut t’en valoir une. Elles ne coûtent ni ne rapportent aucune pièce.",
  held: (count, of) => `${count} sur ${of}`,
  newMedals: (count) => plural(count, { one: "# nouvelle médaille", other: "# nouvelles médailles" }),
  notYet: "Pas encore obtenue.",
  prize: (prize) => `Récompense : ${prize}`,
  earn: "À gagner",
};
