import type { Messages } from "../messages.ts";

export const range: Messages["range"] = {
  title: "Le champ de tir",
  lead: "Les bots, selon les tirs qu’il leur faut pour couler une flotte.",
  mayTouch: "Contact permis",
  bot: "Bot",
  score: "Note",
  mean: "Tirs en moyenne",
  runs: "Séries",
  figure: (shots: number): string => shots.toLocaleString("fr", { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  method:
    "Une série compte 200 flottes neuves. La note est la moyenne plus deux erreurs types sur les 25 dernières séries d’un bot, et la plus basse gagne. Il faut cinq séries pour figurer ici. Une flotte encore à flot après une heure compte pour 100 tirs.",
  noRuns: "Aucune série n’a encore compté avec cette règle.",
  spread: (least: number, most: number): string =>
    `Combien de chasses ont pris chaque nombre de tirs, de ${least} à ${most}.`,
  worst: "Sa pire chasse",
};
