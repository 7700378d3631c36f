import type { Messages } from "../messages.ts";

export const captains: Messages["captains"] = {
  cadet: {
    title: "Le Cadet",
    bot: "Bot Cadet",
    hint: "C’est mon premier jour ! On apprend ensemble ?",
    beaten: "Bravo ! Tu peux prendre le large.",
    winning: "La chance du débutant ! On recommence ?",
    lesson:
      "Achève ce que tu touches. Le reste du navire est juste à côté, et deux cases touchées donnent sa direction.",
  },
  fisherman: {
    title: "Le Pêcheur",
    bot: "Bot Pêcheur",
    hint: "Je jette mes filets d’ouest en est, et jamais trop au sud.",
    beaten: "Ferré, et par le flanc en plus.",
    winning: "Tu pêchais de haut en bas, et je nageais en travers.",
    lesson:
      "Le Pêcheur couche tous ses navires à l’horizontale, dans les six rangées du haut. Après une touche, ne tire qu’à gauche et à droite.",
  },
  smuggler: {
    title: "La Contrebandière",
    bot: "Bot Contrebandière",
    hint: "Je ne perds jamais la terre de vue.",
    beaten: "Personne ne regarde jamais le long de la côte…",
    winning: "Une si grande mer à fouiller, et moi tout au bord.",
    lesson:
      "La Contrebandière place tous ses navires sur la côte, les cases du bord. Beaucoup de gens font pareil, alors penses-y toujours.",
  },
  navigator: {
    title: "La Navigatrice",
    bot: "Bot Navigatrice",
    hint: "Un grand X marque l’endroit, d’un coin à l’autre.",
    beaten: "Tu n’étais sur aucune de mes cartes.",
    winning: "Pile là où mes tracés l’annonçaient.",
    lesson:
      "La Navigatrice fouille d’abord les deux grandes diagonales. Cache-toi loin d’elles, au milieu de chaque côte.",
  },
  merchant: {
    title: "La Marchande",
    bot: "Bot Marchande",
    hint: "Mes navires sont précieux. Ils voyagent ensemble.",
    beaten: "Tous mes œufs dans un panier, et tu l’as trouvé.",
    winning: "L’union fait la force, mon chou.",
    lesson: "La Marchande serre sa flotte dans un carré de six sur six. Quand tu trouves un navire, cherche autour.",
  },
  keeper: {
    title: "Le Gardien de phare",
    bot: "Bot Gardien",
    hint: "Mon faisceau part du nord et glisse vers le sud.",
    beaten: "Les plus petits canots échappent à tous les phares.",
    winning: "Là-haut, rien ne reste longtemps dans l’ombre.",
    lesson:
      "Le Gardien cherche de la ligne du haut vers le bas. Les plus petits navires sont trouvés en dernier, alors soigne leur cachette.",
  },
  gunner: {
    title: "Le Canonnier",
    bot: "Bot Canonnier",
    hint: "Aux gros canons, il faut le large. Pas de rivage pour moi !",
    beaten: "Battu au canon ! Il faut que je m’assoie.",
    winning: "Plus de navires, plus de canons. Boum !",
    lesson:
      "Le Canonnier ne touche jamais la côte. En salve, chaque navire que tu coules lui coûte un tir, alors coules-en un vite.",
  },
  diver: {
    title: "La Plongeuse",
    bot: "Bot Plongeuse",
    hint: "Plus je descends, plus je me sens à l’abri.",
    beaten: "Gloup. Tu vas au fond des choses.",
    winning: "Tu as à peine trempé les pieds.",
    lesson:
      "La Plongeuse reste dans les cinq rangées du bas. Dépense tes armes là où des navires peuvent être, et elles trouveront bien plus.",
  },
  duellist: {
    title: "Le Duelliste",
    bot: "Bot Duelliste",
    hint: "Une flotte, deux chasseurs, aucune excuse.",
    beaten: "Tu fais mouche. Tu as été plus rapide.",
    winning: "Bel essai. La prochaine fois, mesure les espaces.",
    lesson:
      "En duel, seule la visée compte. Avant chaque tir, demande-toi si le plus court navire à flot tient encore là.",
  },
  corsair: {
    title: "La Corsaire",
    bot: "Bot Corsaire",
    hint: "Je me bats mieux adossée à deux murs.",
    beaten: "Coincée ! C’est de circonstance.",
    winning: "Un tir au but, et je ne m’arrête plus.",
    lesson: "La Corsaire a un navire dans chaque coin. Quand toucher fait rejouer, commence par les tirs sûrs.",
  },
  commodore: {
    title: "Le Commodore",
    bot: "Bot Commodore",
    hint: "Comptez-vous ! Deux, quatre, six, huit, dix !",
    beaten: "Tout à fait irrégulier. Rompez.",
    winning: "L’ordre bat le chaos, comme toujours.",
    lesson:
      "Les navires du Commodore suivent les lignes paires, ou les colonnes B, D, F, H et J. Chacun passe par une case comme B2 ou D4 : 25 tirs les trouvent tous.",
  },
  admiral: {
    title: "L’Amirale",
    bot: "Bot Amirale",
    hint: "J’ai lu tous tes journaux de bord.",
    beaten: "Tu m’as surprise. C’est rare.",
    winning: "Tu as tes petites habitudes.",
    lesson: "L’Amirale apprend où tu te caches et où tu cherches d’abord. Contre elle, n’aie aucune habitude.",
  },
};
